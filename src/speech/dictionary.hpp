#pragma once

#include <optional>

#include "speech/aligner.hpp"

namespace depthline {

/// How `words` are said: by the CMU dictionary in the given file or, for names and numbers that it lacks, by eSpeak.
/// Nothing if they are not English.
std::optional<Script> englishScript(const std::vector<Word>& words, const Path& dictionary);

}  // namespace depthline
