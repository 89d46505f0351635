#include "media/part.hpp"

#include <iomanip>
#include <sstream>

namespace depthline {

std::string textOf(const PartRecord& record) {
  std::ostringstream text;
  text << fmt::format("{} {} {} {} {} {} {} {} {}", record.whole, record.index, record.count, record.firstFrame,
                      record.frames, record.codec, record.rate.frames, record.rate.seconds, record.subtitles.size());
  for (const Cue& cue : record.subtitles) {
    std::string emphasis;
    for (const uint8_t bits : cue.emphasis) emphasis.push_back(static_cast<char>('0' + bits));
    text << fmt::format(" {} {} ", cue.start, cue.end) << std::quoted(cue.text) << ' ' << std::quoted(emphasis);
  }
  return text.str();
}

std::optional<PartRecord> readPartRecord(const std::string& text) {
  constexpr int64_t mostFrames = 100'000'000;
  std::istringstream words(text);
  PartRecord record;
  size_t cues = 0;
  words >> record.whole >> record.index >> record.count >> record.firstFrame >> record.frames >> record.codec >>
      record.rate.frames >> record.rate.seconds >> cues;
  while (words && record.subtitles.size() < cues) {
    Cue& cue = record.subtitles.emplace_back();
    std::string emphasis;
    words >> cue.start >> cue.end >> std::quoted(cue.text) >> std::quoted(emphasis);
    if (emphasis.size() != cue.text.size() || cue.text.size() > UINT16_MAX) return std::nullopt;
    for (const char digit : emphasis) cue.emphasis.push_back(digit - '0');
  }
  const bool sensible = record.index >= 0 && record.index < record.count && record.firstFrame >= 0 &&
                        record.firstFrame < mostFrames && record.frames > 0 && record.frames < mostFrames &&
                        record.rate.frames > 0 && record.rate.seconds > 0;
  return words && sensible ? std::optional(record) : std::nullopt;
}

}  // namespace depthline
