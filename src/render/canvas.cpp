#include "render/canvas.hpp"

#include <algorithm>

namespace depthline {

ivec2 largestTile(int width) {
  constexpr int longestSide = 8192;
  constexpr int pixels = 4096 * 2160;  // At 8 bytes each, well within the 128 MiB of a storage block
  return ivec2(longestSide, std::min(longestSide, pixels / width)) / blockSide * blockSide;
}

vec4 coordinatesWithin(const Rect& area, ivec2 size) {
  // At a texel's very centre a GPU may still take in its neighbour, which if never written may hold a NaN.
  const vec2 inset = glm::min(vec2(area.size) / 2.F, 0.5F + 1.F / 256);
  return {(vec2(area.origin) + inset) / vec2(size), (vec2(area.end()) - inset) / vec2(size)};
}

std::vector<Rect> tilesOf(const Rect& area, ivec2 tile) {
  std::vector<Rect> tiles;
  for (ivec2 at = area.origin; at.y < area.end().y; at.y += tile.y) {
    for (at.x = area.origin.x; at.x < area.end().x; at.x += tile.x) tiles.push_back(Rect{at, tile}.within(area));
  }
  return tiles;
}

}  // namespace depthline
