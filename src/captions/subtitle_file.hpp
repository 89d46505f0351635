#pragma once

#include "core/files.hpp"
#include "media/cue.hpp"

namespace depthline {

/// The cues of an SRT or WebVTT file, whatever its name, in order and one at a time. Of the markup, bold, italic and
/// underline are kept. Errors name the file and the line.
std::vector<Cue> readSubtitles(const Path& path);

/// SRT has no escapes, so a word joiner goes into any text that players would read as markup. Reading takes it out.
std::string srtOf(const std::vector<Cue>& cues);

}  // namespace depthline
