#pragma once

#include "core/error.hpp"
#include "core/files.hpp"

namespace depthline {

/// Says so if a file whose sound decoded to `seconds` promises more in its header. It is no error, since some recorders
/// write headers that are only guesses.
void noteIfSoundIsCutOff(const Path& path, double seconds, const Notify& notify);

/// The same for its frames.
void noteIfVideoIsCutOff(const Path& path, double seconds, const Notify& notify);

}  // namespace depthline
