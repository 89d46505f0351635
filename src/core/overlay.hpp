#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/math.hpp"

namespace depthline {

/// A rectangle of pixels to lay over a finished frame. It may reach beyond the frame.
struct Sprite {
  ivec2 origin{0};  ///< Pixels from the frame's top left
  ivec2 size{0};
  std::vector<uint8_t> rgba;  ///< Premultiplied, top row first
};

struct OverlayItem {
  std::shared_ptr<const Sprite> sprite;  ///< The same pointer from frame to frame for as long as it looks the same
  float opacity = 1;
};

/// From the bottom up.
using Overlay = std::vector<OverlayItem>;

}  // namespace depthline
