#pragma once

#include <functional>
#include <vector>

#include "core/files.hpp"

namespace depthline {

/// Copies the video of all parts, given in any order, and encodes their sound and subtitles as one render would.
/// Parts that are missing, repeated, cut off or of another video are InputErrors. `progress` gets the number of frames
/// copied and of all, and may throw to leave no file. Returns the number of frames.
int64_t joinParts(const std::vector<Path>& paths, const Path& output,
                  const std::function<void(int64_t, int64_t)>& progress);

}  // namespace depthline
