#include "scene/background_table.hpp"

namespace depthline {

using namespace declare;

// clang-format off
Parameter backgroundTable() {
  const auto colors = [](Words fallback) {
    return list("colors", fallback, {2, 16}, "Evenly spaced.", color("", "", "").moving());
  };
  const Parameter center = vector(2, "center", "[0.5, 0.5]", {-10, 10}, "As shares of the frame from its top left.").moving();
  return either("background", R"("#0e1318")", "What lies behind the look.", {
      color("", "", "").moving(),
      choice("", "", {"transparent"}, ""),
      variant({
          group("linear", "A gradient across the frame.", {
              colors(R"(["#1d2b3d", "#07090c"])"),
              number("angle", "180", {-36000, 36000}, "Degrees, as in CSS: 0 runs up, 90 to the right.").moving(),
          }),
          group("radial", "A gradient from a point outwards.", {
              colors(R"(["#24364a", "#07090c"])"),
              center,
              number("radius", "1", {0.001, 100}, "Where the last colour is reached, in frame heights.").moving(),
          }),
          group("image", "A picture.", {
              file("path", "A PNG, JPEG or WebP file.").needed(),
              choice("fit", "cover", {"cover", "contain", "stretch"}, "How it meets a frame of another shape."),
              color("color", "#000000", "Shows around it and through it.").moving(),
              number("zoom", "1", {0.01, 100}, "Magnifies it.").moving(),
              center,
          }),
          group("pulse", "A ring that grows past the frame's edge, broken up by noise that gets coarser outwards.", {
              number("progress", R"({"wave": "saw", "from": 0, "to": 1, "period": 2.5, "phase": 0.4})", unit,
                     "At 0 the ring has not begun; at 1 it has left.").moving(),
              color("color", "#3d7bd9", "Of the ring.").moving(),
              color("base", "#0e1318", "Of the rest.").moving(),
              center,
              number("width", "0.6", {0.001, 10}, "Of the ring, in frame heights.").moving(),
              number("noise", "0.7", {0, 2}, "How much the ring is broken up.").moving(),
              number("frequency", "14", {0, 100}, "Cells of noise in the frame's height, at the centre.").moving(),
              number("speed", "0.6", {-100, 100}, "Cells of noise a second."),
              number("grain", "0.15", unit, "Grain within the ring.").moving(),
          }),
      }),
  });
}
// clang-format on

}  // namespace depthline
