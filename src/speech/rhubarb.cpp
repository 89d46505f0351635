#include "speech/rhubarb.hpp"

#include <fmt/core.h>

#include <cmath>
#include <string_view>

namespace depthline {

char rhubarbLetter(Viseme viseme) {
  constexpr std::string_view inOrderOfVisemes = "XAGBBBBBHEDCBEF";
  return inOrderOfVisemes[static_cast<size_t>(viseme)];
}

std::optional<Viseme> visemeOfRhubarb(char letter) {
  using enum Viseme;
  for (const Viseme viseme : {Sil, PP, DD, E, AA, O, U, FF, NN}) {
    if (rhubarbLetter(viseme) == letter) return viseme;
  }
  return std::nullopt;
}

std::string rhubarbJson(const Utterance& utterance) {
  const auto rounded = [](double seconds) { return std::round(seconds * 100) / 100; };
  std::vector<MouthCue> joined;
  for (const MouthCue& cue : utterance.cues) {
    if (rounded(cue.start) == rounded(cue.end)) continue;
    if (joined.empty() || rhubarbLetter(joined.back().viseme) != rhubarbLetter(cue.viseme)) joined.push_back(cue);
    joined.back().end = cue.end;
  }
  std::string rows;
  for (const MouthCue& cue : joined) {
    rows += fmt::format("{}\n    {{ \"start\": {:.2f}, \"end\": {:.2f}, \"value\": \"{}\" }}", rows.empty() ? "" : ",",
                        rounded(cue.start), rounded(cue.end), rhubarbLetter(cue.viseme));
  }
  return fmt::format("{{\n  \"metadata\": {{ \"duration\": {:.2f} }},\n  \"mouthCues\": [{}\n  ]\n}}\n",
                     rounded(utterance.duration), rows);
}

}  // namespace depthline
