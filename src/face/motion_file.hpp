#pragma once

#include "model/clip.hpp"

namespace depthline {

/// Reads glTF, GLB or VRMA; a table of weights, such as Live Link Face, Audio2Face and `clipCsv` write; Audio2Face's
/// JSON; or Rhubarb's JSON or TSV. The content tells which. Throws an InputError that names the file.
ClipFile loadMotionFile(const Path& path, const LoadOptions& options = {});

}  // namespace depthline
