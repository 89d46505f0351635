#include "render/canvas.hpp"

#include <algorithm>

namespace depthline {

ivec2 largestTile(int width) {
  constexpr int longestSide = 8192;
  constexpr int pixels = 4096 * 2160;  // At 8 bytes each, well within the 128 MiB of a storage block
  return ivec2(longestSide, std::min(longestSide, pixels / width)) / blockSide * blockSide;
}

std::vector<Rect> tilesOf(const Rect& area, ivec2 tile) {
  std::vector<Rect> tiles;
  for (ivec2 at = area.origin; at.y < area.end().y; at.y += tile.y) {
    for (at.x = area.origin.x; at.x < area.end().x; at.x += tile.x) tiles.push_back(Rect{at, tile}.within(area));
  }
  return tiles;
}

}  // namespace depthline
