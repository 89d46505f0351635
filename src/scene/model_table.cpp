#include "scene/model_table.hpp"

#include "scene/shader_table.hpp"

namespace depthline {
namespace {

using namespace declare;

// clang-format off
Parameter lens() {
  return group("camera", "The camera that sees the model, in the model's units. What is left out is fitted.", {
      vector(3, "position", "", unbounded, "Where it stands.").moving(),
      vector(3, "target", "", unbounded, "What it looks at.").moving(),
      number("near", "", unbounded, "The distance at which depth is 1.").moving(),
      number("far", "", unbounded, "The distance at which depth is 0, where the model meets the sheet.").moving(),
      number("height", "", positive, "The height of an orthographic view.").moving(),
      number("fov", "", {0.1, 170}, "The vertical degrees of a perspective view.").moving(),
  });
}

Parameter deform() {
  const std::vector<std::string> axes{"x", "y", "z"};
  return group("deform", "Moves the vertices, in this order, after the motion and before the placement.", {
      vector(3, "offset", "[0, 0, 0]", unbounded, "In the model's units.").moving(),
      list("wave", "", {0, 16}, "Sine waves, each of which moves one axis according to another.", group("", "", {
          choice("axis", "x", axes, "The axis that is moved."),
          choice("along", "y", axes, "The axis along which the wave travels."),
          number("size", "0.1", unbounded, "The amplitude, in the model's units.").moving(),
          number("frequency", "1", unbounded, "Cycles in one of the model's units.").moving(),
          number("speed", "0.5", {-100, 100}, "Cycles a second."),
      })).orOne(),
      group("shader", "Your own function of each vertex.",
            withShader("A GLSL file that defines vec3 deform(vec3 position, vec3 normal, vec2 uv).")),
  });
}

Parameter material() {
  return group("material", "The surface, in the model look.", {
      choice("shading", "", {"unlit", "lambert", "phong"}, "By default phong, or unlit with a `shader`."),
      color("color", "", "In place of the model's own colours and textures.").moving(),
      file("texture", "An image in their place. `color`, or else white, shows through its transparent parts."),
      color("specular", "#555555", "Of Phong's highlights.").moving(),
      number("shininess", "40", {1, 10000}, "Higher makes the highlights smaller.").moving(),
      number("reflection", "0", unit, "How much a Phong surface mirrors the soft lights of a studio.").moving(),
      group("shader", "Your own colour for each pixel.", withShader("A fragment shader that sets gl_FragColor.")),
  });
}

Parameter rim() {
  return group("rim", "A glow like a planet's atmosphere, in the model look.", {
      color("color", "", "Of the glow.").moving().needed(),
      number("strength", "1", {0, 10}, "How bright it is.").moving(),
      number("power", "3", {0.1, 100}, "Higher keeps it closer to the edge, within the silhouette.").moving(),
      number("size", "0.05", {0, 0.5}, "How far it reaches beyond the silhouette, in frame heights.").moving(),
      number("shading", "0.8", unit, "0 glows all round, 1 only where the lights reach.").moving(),
  });
}

Parameter transition() {
  const auto paint = [](Words key, Words help) {
    return either(key, "", help, {color("", "", "").moving(), file("", "")});
  };
  return group("transition", "Sweeps a colour or texture across the model, in the model look.", {
      paint("from", "A colour or an image. By default the material's."),
      paint("to", "A colour or an image.").needed(),
      number("progress", R"({"keys": [[0.5, 0], [2.5, 1]]})", unit, "0 is all `from`, and 1 all `to`.").moving(),
      text("material", "", "The name of the one material that changes. By default all do."),
      vector(3, "direction", "[0, 1, 0]", unbounded, "The way that the seam travels, in the model's axes.").moving(),
      number("noise", "0.15", unit, "How far the seam strays, as a share of its way.").moving(),
      number("frequency", "5", {0, 1000}, "Cells of noise in the length of that way.").moving(),
      number("speed", "1", {-100, 100}, "Cells of noise a second."),
      number("width", "0.015", unit, "Of the seam, as a share of its way.").moving(),
      color("color", "#ffffff", "Of the seam, which glows.").moving(),
  });
}

Parameter oneModel() {
  const Parameter animation = either("", "", "", {integer("", "", {0, 1e6}, ""), text("", "", "")});
  const Parameter targets = either("", "", "", {
      list("", "", {0, 1000}, "", text("", "", "")).orOne(),
      map("", "", number("", "", {-10, 10}, "")),
  });
  return group("", "", {
      file("path", "A glTF, GLB or VRM file. By default `shape`, or else the built-in head."),
      choice("shape", "", {"sphere", "cube", "plane", "can"}, "A built-in shape, from -1 to 1 in height."),
      integer("segments", "48", {1, 1024}, "Divides the shape's edges, or its height and each half turn."),
      flag("outside_files", "false", "Lets a glTF file refer to files outside its own folder."),
      list("clip", "[]", {0, 100}, "Files of motion, bound by node and morph-target names.", file("", "")).orOne(),
      list("animation", "", {0, 1000},
           "Names or indices. By default the first of non-zero length, with each later one that shares no channel.",
           animation).orOne(),
      number("start", "0", {-86400, 86400}, "Seconds into the animation at time 0."),
      number("speed", "1", {-100, 100}, "The animation is sampled at start + speed x time."),
      flag("loop", "false", "Repeats the animation in place of holding its last pose."),
      vector(3, "position", "[0, 0, 0]", unbounded, "In the model's units.").moving(),
      vector(3, "rotation", "[0, 0, 0]", {-36000, 36000}, "Degrees about X, Y and Z.").moving(),
      vector(3, "scale", "1", unbounded, "For all axes, or for each.").orOne().moving(),
      map("morphs", "Weights by morph-target name, added to the motion.", number("", "", {-10, 10}, "").moving()),
      map("morph_map", "For a clip's name, the model's target, a list of targets, or targets with weights.", targets),
      choice("frame", "auto", {"auto", "face", "bust", "whole"},
             "What the camera is fitted to; auto is the face, if any, but the whole in the model look."),
      lens(),
      deform(),
      material(),
      rim(),
      transition(),
  });
}

Parameter light(Words type, Words help, std::vector<Parameter> members) {
  members.insert(members.begin(), {
      color("color", "#ffffff", "Of the light.").moving(),
      number("intensity", "1", {0, 1000}, "At 1, white light shows a surface that faces it in its own colour.").moving(),
  });
  return group(type, help, std::move(members));
}

}  // namespace

Parameter modelTable() {
  return either("model", "{}", "What pushes through the sheet, or a list of such. The first has the camera.",
                {oneModel(), list("", "", {1, 256}, "", oneModel())});
}

Parameter lightsTable() {
  const Parameter space = choice("space", "world", {"world", "camera"}, "In the camera's, it moves with the view.");
  constexpr Words studio =
      R"([{"type": "ambient", "color": "#dde6ff", "intensity": 0.1}, )"
      R"({"type": "directional", "color": "#fff6ea", "intensity": 0.82, "space": "camera"}, )"
      R"({"type": "directional", "color": "#bcd2ff", "intensity": 0.3, "direction": [1, 0, -0.1], "space": "camera"}])";
  return list("lights", studio, {0, 16}, "The lights of the model look.", variant({
      light("ambient", "From all sides.", {}),
      light("directional", "From far away.", {
          vector(3, "direction", "[-0.5, 0.55, 0.67]", unbounded, "Towards the light.").moving(),
          space,
      }),
      light("point", "From one place.", {
          vector(3, "position", "", unbounded, "In the model's units.").moving().needed(),
          number("range", "", positive, "The distance at which it is half as bright. By default it doesn't fade.").moving(),
          space,
      }),
  }));
}
// clang-format on

std::span<const Setting> modelsOf(const Scene& scene) {
  const Setting& model = scene["model"];
  return model.is(Kind::List) ? std::span(model.items) : std::span(&model, 1);
}

}  // namespace depthline
