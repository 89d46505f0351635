#pragma once

#include <optional>

#include "core/math.hpp"

namespace depthline {

/// Sizes and margins are given in pixels of a frame this high.
constexpr float referenceHeight = 1080;

/// A frame's size in those pixels.
inline vec2 referenceSize(ivec2 frame) {
  return {static_cast<double>(frame.x) / frame.y * referenceHeight, referenceHeight};
}

/// Where a box goes in the frame. Shares run from 0 at the top left to 1 at the bottom right.
struct Place {
  vec2 side{0.5F};  ///< The share of the room within the margins that lies before the box
  float margin = 0;
  std::optional<vec2> centre;  ///< A share of the frame, in place of the other two

  /// The box's top left corner. All lengths are in reference pixels.
  vec2 cornerOf(vec2 box, vec2 frame) const {
    return centre ? *centre * frame - box / 2.0F : margin + side * (frame - 2 * margin - box);
  }
};

}  // namespace depthline
