#include "scene/table.hpp"

#include "scene/background_table.hpp"
#include "scene/film_table.hpp"
#include "scene/model_table.hpp"
#include "scene/passes.hpp"
#include "scene/plot_table.hpp"

namespace depthline {
namespace {

using namespace declare;

constexpr Range seconds{0, 86400};
constexpr Range degrees{-36000, 36000};

// clang-format off
Parameter output() {
  return group("output", "The size and encoding of what is written.", {
      integer("width", "1920", {1, 65536}, "Pixels."),
      integer("height", "1080", {1, 65536}, "Pixels."),
      rate("fps", "30", {0.01, 1000}, "Frames a second."),
      text("codec", "", "The video encoder. By default the usual one for the file's extension."),
      number("crf", "", {0, 63}, "The encoder's quality: lower is better and larger."),
      text("preset", "", "The encoder's trade of speed against file size."),
      map("options", "Raw options for the encoder, by libav's names.", text("", "", "")),
      integer("tile", "", {16, 4096}, "Draws in tiles of this many pixels square. By default only large frames are tiled."),
      loudnessKey(),
  });
}

Parameter depth() {
  return group("depth", "Shapes the depth, in this order.", {
      vector(2, "range", "[0, 1]", {-100, 100}, "The depths that become 0 and 1.").moving(),
      flag("invert", "false", "Swaps near and far."),
      choice("curve", "linear", {"linear", "smoothstep", "square", "sqrt"}, "Bends depth between 0 and 1."),
      number("blur", "0", {0, 200}, "The sigma of a Gaussian, in pixels at 1080 high.").moving(),
  });
}

Parameter lines() {
  return group("lines", "The sheet of lines.", {
      integer("count", "180", {1, 4000}, "Lines in the frame's height."),
      number("width", "2.8", {0, 100}, "Pixels at 1080 high.").moving(),
      number("displacement", "0.25", {-2, 2}, "How far depth 1 is pushed out, in frame heights.").moving(),
      list("colors", R"(["#1c2f3a", "#a85a40", "#ffe2b8"])", {1, 16}, "A ramp from dark to bright.",
           color("", "", "").moving()).orOne(),
      number("shading", "0.85", unit, "0 picks from the ramp by depth, 1 by light.").moving(),
      vector(3, "light", "[-0.43, 0.58, 0.68]", unbounded, "Towards the light: right, up, and out of the sheet.").moving(),
      number("angle", "0", degrees, "Turns the lines anticlockwise within the sheet.").moving(),
      flag("occlusion", "false", "Removes what the relief hides."),
      vector(2, "extent", "", {0.01, 4}, "The sheet's width and height, as shares of the frame's. By default it fills the view.")
          .orOne().moving(),
  });
}

Parameter noise() {
  return group("noise", "Gradient noise that ripples the sheet.", {
      number("amplitude", "0.0015", unit, "Across the lines, within the sheet, in frame heights.").moving(),
      number("height", "0", unit, "Out of the sheet, in frame heights.").moving(),
      number("frequency", "30", {0, 1000}, "Cells in the frame's height.").moving(),
      number("speed", "0.8", {-100, 100}, "Cells a second."),
  });
}

Parameter camera() {
  return group("camera", "The view of the sheet. At rest the sheet fills the frame.", {
      number("fov", "30", {1, 120}, "Vertical degrees.").moving(),
      number("pitch", "-6", {-89, 89}, "Degrees; negative looks from below.").moving(),
      number("yaw", "0", {-89, 89}, "Degrees; positive looks from the right.").moving(),
      number("zoom", "1", {0.1, 20}, "Magnifies the sheet, but not the width of its lines.").moving(),
  });
}

Parameter post() {
  return list("post", R"([{"type": "bloom", "strength": 0.15}, {"type": "contrast", "amount": 1.05}, {"type": "vignette"}])", {0, 100},
              "Passes, run in the order written. The model look has none by default.", passTable());
}

}  // namespace

const Parameter& sceneTable() {
  static const Parameter table = group("", "A scene. Every key is optional.", withFilmKeys({
      text("$schema", "", "For editors."),
      text("extends", "", "A preset's name, or another scene file. Objects merge; arrays replace."),
      output(),
      number("duration", "", {0.001, seconds.most}, "Seconds. By default lead_in + the speech + tail, else the animation's length, else 5."),
      integer("seed", "0", {0, 2147483647}, "The only source of randomness."),
      choice("look", "lines", {"lines", "model", "depth"}, "What is drawn."),
      modelTable(),
      lightsTable(),
      depth(),
      lines(),
      noise(),
      camera(),
      backgroundTable(),
      post(),
      plotTable(),
  }));
  return table;
}
// clang-format on

}  // namespace depthline
