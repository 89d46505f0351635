#pragma once

#include <array>
#include <vector>

#include "speech/utterance.hpp"

namespace depthline {

constexpr int visemeCount = static_cast<int>(Viseme::U) + 1;

/// For one frame, the chance that the speaker's mouth had each shape.
using VisemeChances = std::array<float, visemeCount>;

constexpr VisemeChances certainly(Viseme viseme) {
  VisemeChances chances{};
  chances[static_cast<size_t>(viseme)] = 1;
  return chances;
}

/// The cues that can be expected to look least wrong. That is not always the likeliest shape: lips that fail to close
/// or to round are seen at once, and a tongue in the wrong place is not.
std::vector<MouthCue> leastWrongCues(const std::vector<VisemeChances>& frames, double duration);

/// Makes `cues` last until `end` by adding one or lengthening the last. Does nothing if they reach it already.
void extendCues(std::vector<MouthCue>& cues, Viseme viseme, double end);

}  // namespace depthline
