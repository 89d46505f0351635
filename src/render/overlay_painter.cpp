#include "render/overlay_painter.hpp"

namespace depthline {
namespace {

Rect placeOf(const OverlayItem& item) { return {item.sprite->origin, item.sprite->size}; }

std::vector<uint8_t> flatten(const Overlay& overlay, const Rect& area) {
  std::vector<uint8_t> rgba(size_t{4} * area.size.x * area.size.y);
  for (const OverlayItem& item : overlay) {
    const Rect shared = placeOf(item).within(area);
    const auto offset = [&](const Rect& rect, int y) {
      return 4 * (static_cast<size_t>(y - rect.origin.y) * rect.size.x + shared.origin.x - rect.origin.x);
    };
    for (int y = shared.origin.y; y < shared.end().y && shared.size.x > 0; ++y) {
      const uint8_t* above = &item.sprite->rgba[offset(placeOf(item), y)];
      uint8_t* below = &rgba[offset(area, y)];
      for (int x = 0; x < shared.size.x; ++x, above += 4, below += 4) {
        if (above[3] == 0) continue;
        const float kept = 1 - item.opacity * above[3] / 255;
        for (int i = 0; i < 4; ++i) below[i] = std::lrint(item.opacity * above[i] + kept * below[i]);
      }
    }
  }
  return rgba;
}

}  // namespace

void OverlayPainter::paint(gl::Programs& programs, const Overlay& overlay, const Fusion& ended) {
  if (overlay.empty()) return;
  Fusion fusion = ended;
  fusion.add("fused/overlay.glsl", [&](gl::Program& program) { program.set("overlay", view_); });
  fusion.addSteps("beginOverlay();", "color = overlaid(color, i);");

  const Rect& canvas = fusion.canvas().rect;
  for (const OverlayItem& item : overlay) {
    const Rect shown = placeOf(item).within(canvas);
    if (shown.empty()) continue;
    const ivec2 first = (shown.origin - canvas.origin) / blockSide;
    const Rect cells{first, piecesIn(shown.end() - canvas.origin, blockSide) - first};
    const auto rgba = flatten(overlay, {canvas.origin + blockSide * first, blockSide * cells.size});
    pixels_.upload(std::as_bytes(std::span(rgba)));
    view_.view(pixels_, GL_RGBA32UI);
    fusion.run(programs, cells);
  }
}

}  // namespace depthline
