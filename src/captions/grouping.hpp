#pragma once

#include <limits>
#include <span>

#include "media/cue.hpp"
#include "speech/utterance.hpp"

namespace depthline {

/// The most that one caption holds.
struct CaptionLimits {
  int columns = 76;  ///< As `columnsOf` counts
  int words = std::numeric_limits<int>::max();
};

/// Captions in order and one at a time, on the words' clock. They end with sentences and at long pauses, and within
/// those by choice at commas and short pauses. Text without spaces is split between phrases, timed by their lengths.
std::vector<Cue> groupWords(std::span<const Word> words, CaptionLimits limits);

}  // namespace depthline
