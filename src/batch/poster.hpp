#pragma once

#include "core/files.hpp"

namespace depthline {

/// The bytes of a small WebP of a video's frame. The frames before it are decoded too.
std::string posterOf(const Path& video, int64_t frame);

}  // namespace depthline
