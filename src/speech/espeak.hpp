#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "speech/synthesis.hpp"

/// eSpeak NG keeps state that changes its output from one call to the next, and cannot be reset. So each function here
/// runs it in a forked child, and this process never does. Text must be valid UTF-8, and none of it is a command.
namespace depthline::espeak {

/// The start of a word or of a phoneme.
struct Mark {
  double time = 0;
  int character = -1;  ///< Where a word starts in the text, counted in code points; -1 for a phoneme
  char ipa[9] = {};    ///< Empty for a pause
};

struct Output {
  int rate = 0;
  std::vector<int16_t> samples;
  std::vector<Mark> marks;
};

/// Throws an InputError if there is no such voice.
Output say(std::string_view text, const Voice& voice);

/// How an American would read each text.
std::vector<std::string> englishIpa(const std::vector<std::string>& texts);

/// Such as "eSpeak NG 1.51". This alone needs no child.
std::string version();

}  // namespace depthline::espeak
