#pragma once

#include "core/overlay.hpp"
#include "model/pose.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// All that a frame is made from.
struct Shot {
  const Scene* scene = nullptr;
  ivec2 size{0};
  Moment moment;
  Pose pose;
  Lens lens;
  Overlay overlay;

  const Setting& operator[](const char* key) const { return (*scene)[key]; }
  float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

/// The height at which the scene's sizes in pixels apply as they stand.
constexpr float nominalHeight = 1080;

/// Pixels from the top left.
struct Rect {
  ivec2 origin{0};
  ivec2 size{0};

  ivec2 end() const { return origin + size; }
  ivec4 corners() const { return {origin, end()}; }
  bool empty() const { return size.x <= 0 || size.y <= 0; }
  Rect within(const Rect& other) const {
    const ivec2 first = glm::max(origin, other.origin);
    return {first, glm::min(end(), other.end()) - first};
  }
  bool operator==(const Rect&) const = default;
};

/// A rectangle of the shot as drawn at some size, which need not be the shot's own.
struct Canvas {
  ivec2 frame{0};
  Rect rect;

  bool operator==(const Canvas&) const = default;
};

/// How many pieces of `piece` it takes to cover `size`.
template <class Size, class Piece>
Size piecesIn(Size size, Piece piece) {
  return (size + piece - 1) / piece;
}

}  // namespace depthline
