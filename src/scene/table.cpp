#include "scene/table.hpp"

#include "scene/background_table.hpp"
#include "scene/film_table.hpp"
#include "scene/model_table.hpp"
#include "scene/passes.hpp"
#include "scene/plot_table.hpp"
#include "scene/test_table.hpp"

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
      text("codec", "", "h264, hevc, av1, vp9, prores, prores4444, ffv1, or an encoder such as h264_nvenc. By default the usual one for the file's extension."),
      integer("bits", "", {8, 16}, "Bits a sample: 8, 10 or 16, as the codec allows. By default its fewest."),
      integer("quality", "95", {1, 100}, "JPEG's quality: higher is better and larger."),
      number("crf", "", {0, 63}, "The encoder's quality: lower is better and larger."),
      text("preset", "", "The encoder's trade of speed against file size."),
      map("options", "Raw options for the encoder, by libav's names.", text("", "", "")),
      integer("tile", "", {16, 2048}, "Draws in tiles of this many pixels square. By default only large frames are tiled."),
      loudnessKey(),
  });
}

Parameter depth() {
  return group("depth", "Where the depth comes from, and what shapes it, in this order.", {
      file("path", "An image, an EXR with a Z channel, a sequence such as depth/%04d.png, or a video, in place of a model."),
      choice("values", "auto", {"auto", "nearness", "distance", "brightness"},
             "What the file holds: a depth map that is bright when near, distances with 0 for holes, or an ordinary picture."),
      vector(2, "range", "[0, 1]", {-100, 100}, "The depths that become 0 and 1.").moving(),
      flag("invert", "false", "Swaps near and far."),
      choice("curve", "linear", {"linear", "smoothstep", "square", "sqrt"}, "Bends depth between 0 and 1."),
      number("blur", "0", {0, 200}, "The sigma of a Gaussian, in pixels at 1080 high.").moving(),
      vector(2, "repeat", "1", {1, 64}, "Copies across the frame and down it.").orOne(),
      number("strength", "1", {0, 4}, "Multiplies depth; at 0 the sheet is flat.").moving(),
  });
}

Parameter surface() {
  return group("surface", "The lit sheet of the surface look.", {
      color("color", "#d9a58a", "Of the cloth.").moving(),
      number("roughness", "0.5", unit, "From a sharp gloss to none.").moving(),
      number("metalness", "0.25", unit, "At 1 it only reflects, in its own colour.").moving(),
      number("displacement", "0.25", {-2, 2}, "How far depth 1 is pushed out, in frame heights.").moving(),
      number("drape", "0.16", {0, 0.5}, "How far the cloth spreads around what lifts it, in frame heights.").moving(),
      number("folds", "1", {0, 2}, "The height of the folds that run out from the face.").moving(),
      vector(3, "light", "[-0.6, 0.55, 0.6]", unbounded, "Towards the light: right, up, and out of the sheet.").moving(),
      color("light_color", "#fff4e6", "Of that light.").moving(),
      color("ambient", "#39465c", "The light from all around, which fills the shadows.").moving(),
      number("shadow", "1", unit, "How much of the light the sheet's own shadows take.").moving(),
      number("softness", "0.5", unit, "Of the shadows' edges.").moving(),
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
              "Passes, run in the order written. By default the surface look has only the vignette, and the model look none.", passTable());
}

}  // namespace

const Parameter& sceneTable() {
  static const Parameter table = group("", "A scene. Every key is optional.", withFilmKeys({
      text("$schema", "", "For editors."),
      text("extends", "", "A preset's name, or another scene file. Objects merge; arrays replace."),
      output(),
      number("duration", "", {0.001, seconds.most}, "Seconds. By default lead_in + the speech + tail, else the animation's length, else 5."),
      integer("seed", "0", {0, 2147483647}, "The only source of randomness."),
      choice("look", "lines", {"lines", "surface", "model", "depth"}, "What is drawn."),
      modelTable(),
      lightsTable(),
      depth(),
      lines(),
      surface(),
      noise(),
      camera(),
      backgroundTable(),
      post(),
      plotTable(),
      testTable(),
  }));
  return table;
}
// clang-format on

}  // namespace depthline
