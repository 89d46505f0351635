#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace depthline {

/// Bits, with the values that MP4's timed text gives them.
enum Emphasis : uint8_t { Bold = 1, Italic = 2, Underline = 4 };

/// UTF-8 in which nothing is markup, and '\n' ends a line.
struct StyledText {
  std::string text;
  std::vector<uint8_t> emphasis;  ///< For each byte of `text`

  void append(std::string_view more, uint8_t bits = 0);
  void append(const StyledText& more);

  /// Where the emphasis that the byte at `start` has ends.
  size_t endOfRun(size_t start) const;
  bool operator==(const StyledText&) const = default;
};

/// A caption, which shows from `start` until just before `end`, in seconds.
struct Cue : StyledText {
  double start = 0;
  double end = 0;
};

/// The same captions in order and one at a time: those that overlap become lines of one. More than a frame could
/// hold at once is an InputError.
std::vector<Cue> withoutOverlaps(std::vector<Cue> cues);

/// What shows from `start` to `end`, timed from `start`, and to the millisecond.
std::vector<Cue> cuesBetween(const std::vector<Cue>& cues, double start, double end);

}  // namespace depthline
