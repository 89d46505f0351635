#pragma once

#include <vector>

#include "core/math.hpp"

namespace depthline {

/// Pixels are made in blocks of this many on a side.
constexpr int blockSide = 4;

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

  static Canvas whole(ivec2 size) { return {size, {{0, 0}, size}}; }
  bool operator==(const Canvas&) const = default;
};

/// How many pieces of `piece` it takes to cover `size`.
template <class Size, class Piece>
Size piecesIn(Size size, Piece piece) {
  return (size + piece - 1) / piece;
}

/// The most to draw at once of a picture this wide. Wide pictures get low tiles, since a band of them is in memory.
ivec2 largestTile(int width);

/// The least and greatest texture coordinates at which linear filtering reads only `area` of a texture of this size.
vec4 coordinatesWithin(const Rect& area, ivec2 size);

/// Row by row.
std::vector<Rect> tilesOf(const Rect& area, ivec2 tile);

}  // namespace depthline
