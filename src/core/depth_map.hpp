#pragma once

#include <vector>

#include "core/math.hpp"

namespace depthline {

/// Depth that comes from a file: 1 is nearest, and 0 is farthest or nothing.
struct DepthMap {
  ivec2 size{0};
  std::vector<float> values;  ///< Top row first
  float pixelAspect = 1;      ///< A pixel's width over its height
  bool photograph = false;    ///< The values are a picture's brightness, which has its own light and shade
};

}  // namespace depthline
