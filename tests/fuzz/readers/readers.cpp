#include "readers.hpp"

#include "batch/sheet.hpp"
#include "captions/subtitle_file.hpp"
#include "core/cube.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "face/motion_file.hpp"
#include "model/framing.hpp"
#include "model/summary.hpp"
#include "scene/film_table.hpp"
#include "support/glb_builder.hpp"
#include "support/scratch.hpp"

namespace depthline {
namespace {

void evaluate(const Setting& setting) {
  if (setting.moving) setting.at({.time = 1.7, .loudness = 0.5});
  for (const Setting& item : setting.items) evaluate(item);
}

void useScene(const Scene& scene) {
  evaluate(scene.settings);
  scene.json();
}

void readScene(std::string_view bytes) { useScene(loadScene(Scratch().write("scene.json", bytes))); }

/// A KEY=VALUE on each line.
void readAssignments(std::string_view bytes) {
  std::vector<Override> overrides;
  for (const std::string_view line : split(bytes, '\n')) {
    const std::string_view key = line.substr(0, line.find('='));
    overrides.push_back({std::string(key), std::string(line.substr(std::min(key.size() + 1, line.size())))});
  }
  static const BaseScene defaults(std::nullopt);
  useScene(filmSceneOf(defaults, overrides));
}

void perform(const Performance& performance) {
  fitLens(performance, Frame::Auto, 1);
  performance.pose(performance.duration() / 2);
}

void readModel(std::string_view bytes) {
  const auto model = loadModelFromBytes(bytes, "model");
  summarise(*model);
  perform(Performance(model));
}

/// A skinned, morphed and animated square, and instances of a sparse strip.
GlbBuilder avatar() {
  GlbBuilder file;
  file.add("images", R"({"bufferView": $})", file.view("image"));
  file.add("textures", R"({"source": 0})");
  file.add("materials", R"({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 1],
      "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [1, 2]}}}}})");
  const std::vector<vec3> corners{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 1}};
  const int joints = file.accessor(std::vector<uint8_t>(16, 1), 4);
  const int weights = file.vectors(std::vector(4, vec4(0.25)));
  const int places = file.vectors(std::vector(4, vec2(0.5)));
  const std::string attributes =
      GlbBuilder::fill(R"(, "JOINTS_0": $, "WEIGHTS_0": $, "TEXCOORD_0": $)", joints, weights, places);
  file.node(file.mesh(corners, {0, 1, 2, 0, 2, 3}, {{"jawOpen", corners}}, R"(, "material": 0)", attributes),
            R"(, "skin": 0)");
  file.add("nodes", R"({"name": "Neck", "children": [2], "translation": [0, 1, 0]})");
  file.add("nodes", R"({"name": "Head", "rotation": [0, 0, 0, 1]})");
  file.add("skins", R"({"joints": [1, 2], "inverseBindMatrices": $})", file.vectors(std::vector(2, mat4(1))));
  const int index = file.view("\2");
  const int sparse = file.add("accessors", R"({"componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 1,
      "indices": {"bufferView": $, "componentType": 5121}, "values": {"bufferView": $}}})",
                              index, file.view(GlbBuilder::bytesOf<float>({1, 2, 3})));
  const int strip = file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": $}, "mode": 5}]})", sparse);
  file.node(strip, GlbBuilder::fill(R"(, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": $}}})",
                                    file.vectors(corners)));
  file.animation(0, "weights", {0, 1}, {0, 0, 0, 0, 1, 0}, "CUBICSPLINE");
  file.animation(2, "rotation", {0, 1}, {0, 0, 0, 1, 0, 1, 0, 0});
  return file;
}

std::string avatarWith(const std::string& extensions) {
  GlbBuilder file = avatar();
  file.set("extensions", extensions);
  return file.glb();
}

void readMotion(std::string_view bytes) {
  static const auto model = loadModelFromBytes(avatar().glb(), "avatar");
  perform(Performance(model, {.clips = {loadMotionFile(Scratch().write("clip", bytes))}}));
}

void readCaptions(std::string_view bytes) { srtOf(readSubtitles(Scratch().write("captions", bytes))); }

void readManifest(std::string_view bytes) {
  const char* name = bytes.starts_with('[') ? "rows.json" : bytes.starts_with('{') ? "rows.jsonl" : "rows.csv";
  readSheet(Scratch().write(name, bytes), [](const std::string& cell) { return plainHeader(cell) == "say"; }, {});
}

}  // namespace

std::vector<Reader> readers() {
  return {
      {"scene",
       readScene,
       {R"({"extends": "neon", "output": {"width": 640.0, "fps": "30000/1001", "options": {"g": 1}}, // Small
            "lines": {"colors": ["#fA0", "#001122"], "width": {"keys": [[0, 1], [2, 3, "ease-in"]], "loop": true}},
            "post": [{"type": "layer", "passes": [{"type": "blur", "radius": {"loudness": [0, 9]}}]}]})",
        R"({"model": [{"path": "a.glb", "clip": "b.csv", "morph_map": {"a": {"b": 1}}, "scale": {"keys":
            [[0, [1, 2, 3]], [1, 2, {"type": "spring", "mass": 2}]]}}], "music": "m.mp3", "captions": true,
            "background": {"type": "pulse", "grain": {"wave": "noise", "from": 0, "to": 1, "period": 2}}})"}},
      {"set",
       readAssignments,
       {"post.0.strength=1\nmodel.rotation=0,25,0\nmodel.morphs.a.b=1\nlines.colors.1=#fff\noutput.fps=29.97",
        "extends=ink\nmodel.0.clip.0=a.csv\ncaptions.size=9\nmusic=a.mp3\nmusic.fade=1\nsay=Hello\npost=[]",
        "camera.yaw={\"keys\": [[0, 1], [1, 2]]}\ncamera.zoom=2\nbackground={\"type\": "
        "\"radial\"}\nbackground.radius=2"}},
      {"gltf",
       readModel,
       {avatarWith(R"({"VRMC_vrm": {"humanoid": {"humanBones": {"head": {"node": 2}}},
            "expressions": {"preset": {"aa": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]}}}}})"),
        avatarWith(R"({"VRM": {"humanoid": {"humanBones": [{"bone": "head", "node": 2}]}, "blendShapeMaster":
            {"blendShapeGroups": [{"presetName": "a", "binds": [{"mesh": 0, "index": 0, "weight": 100}]}]}}})"),
        R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "buffers": [{"byteLength": 9, "uri": "data:;base64,AAAAAQAAAAEA"}],
            "bufferViews": [{"buffer": 0, "byteLength": 9}],
            "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})"}},
      {"motion",
       readMotion,
       {"Timecode,BlendShapeCount,JawOpen,HeadYaw\r\n10:00:00:00.5,2,0.1,0\r\n10:00:00:30.5,2,\"0.9\",0.2\r\n",
        "time;jawOpen;viseme_PP\n0;0,5;0\n0,5;1;1\n", "0.00\tX\n0.10\tD\n0.40\tX\n",
        R"({"mouthCues": [{"start": 0, "end": 0.2, "value": "D"}, {"start": 0.2, "end": "0.5", "value": "A"}]})",
        R"({"exportFps": 30, "facsNames": ["jawOpen"], "weightMat": [[0], [1]]})",
        avatarWith(R"({"VRMC_vrm_animation": {"humanoid": {"humanBones": {"head": {"node": 2}}},
            "expressions": {"preset": {"aa": {"node": 1}}}}})")}},
      {"manifest",
       readManifest,
       {"Greetings;;\r\nid;Say;lines.width\r\n1;\"Hi; \"\"you\"\"\nthere\";2,5\r\n\r\n2;Bye;\r\n",
        "sep=,\nid,say\n1,a\n",
        R"([{"id": 1, "say": "Hi", "lines": {"colors": ["#fff"]}}, {"id": "b", "captions": true}])",
        "{\"id\": 1, \"say\": \"Hi\"}\n{\"id\": 2, \"say\": null}\n"}},
      {"cube",
       [](std::string_view text) { parseCube(text); },
       {"TITLE \"A\"\nLUT_1D_SIZE 2 # Curves\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 1 1\n0 0 0\n1 1 1e0\n",
        "LUT_3D_SIZE 2\rLUT_3D_INPUT_RANGE 0 1\r0 0 0\r1 0 0\r0 1 0\r1 1 0\r0 0 1\r1 0 1\r0 1 1\r1 1 1\r"}},
      {"captions",
       readCaptions,
       {"1\r\n00:00:01,000 --> 00:00:02,500\r\n{\\an8}<i>Zoë</i>\\Nsaid\r\n\r\n2\r\n00:00:02,000 --> "
        "00:00:03,000\r\nNo",
        "WEBVTT\n\nNOTE a\n\nid\n00:01.000 --> 00:02.000 line:0\n<v Al><b>A</b> &amp;&#x41; "
        "<ruby>字<rt>ji</rt></ruby>"}},
  };
}

}  // namespace depthline
