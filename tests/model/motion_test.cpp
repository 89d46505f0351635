#include "models.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

using Selectors = std::vector<AnimationSelector>;

/// The targets move the triangle by 1 along x, y and z in turn.
GlbBuilder headWith(const std::vector<std::string>& names, const std::string& node = "Head") {
  GlbBuilder::Targets targets;
  for (const std::string& name : names) targets.emplace_back(name, shifted(mat3(1)[static_cast<int>(targets.size())]));
  GlbBuilder file;
  file.node(file.mesh(triangle, {}, targets), GlbBuilder::fill(R"(, "name": "$")", node));
  return file;
}

ClipFile holding(const std::map<std::string, float>& weights) {
  Clip clip;
  for (const auto& [name, weight] : weights) clip.morphs.push_back({name, {{0}, {weight}}});
  return {"clip.glb", {clip}};
}

ClipFile clipOf(const GlbBuilder& file) {
  const Scratch scratch;
  return loadClip(scratch.write("clip.glb", file.glb()));
}

}  // namespace

TEST_CASE("Each interpolation gives its known value") {
  const auto slide = [](const std::string& interpolation, const std::vector<float>& values, double time) {
    GlbBuilder file = headWith({});
    file.animation(0, "translation", {1, 3}, values, interpolation);
    return vertexAt(file, time);
  };
  CHECK(slide("STEP", {2, 0, 0, 6, 0, 0}, 2.9) == "2 0 0");
  CHECK(slide("STEP", {2, 0, 0, 6, 0, 0}, 3) == "6 0 0");
  CHECK(slide("LINEAR", {2, 0, 0, 6, 0, 0}, 0) == "2 0 0");
  CHECK(slide("LINEAR", {2, 0, 0, 6, 0, 0}, 1.5) == "3 0 0");
  // x = s^3 and y = s, for s from 0 to 2
  CHECK(slide("CUBICSPLINE", {9, 9, 9, 0, 0, 0, 0, 1, 0, 12, 1, 0, 8, 2, 0, 9, 9, 9}, 1.5) == "0.125 0.5 0");
}

TEST_CASE("Rotations, stored as shorts, turn evenly the short way") {
  GlbBuilder file = headWith({});
  const int times = file.accessor<float>({0, 3});
  file.add("animations", R"({"samplers": [{"input": $, "output": $}],
      "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}]})",
           times, file.accessor<int16_t>({0, 0, 0, 32767, 0, 0, -23170, -23170}, 4, R"(, "normalized": true)"));
  CHECK(vertexAt(file, 1, {}, 1) == "0.866 0.5 0");
}

TEST_CASE("Animation pointers move nodes and weights, and others are skipped") {
  GlbBuilder file = headWith({"a", "b"});
  const int times = file.accessor<float>({1});
  const auto point = [&](const char* pointer, int values) {
    file.add("animations", R"({"samplers": [{"input": $, "output": $}], "channels": [{"sampler": 0, "target":
        {"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": "$"}}}}]})",
             times, values, pointer);
  };
  point("/materials/0/alphaCutoff", times);
  point("/nodes/0/translation", file.vectors<vec3>({{0, 0, 5}}));
  point("/nodes/0/weights/1", file.accessor<uint8_t>({51}, 1, R"(, "normalized": true)"));
  CHECK(vertexAt(file, 0) == "0 0.2 5");
}

TEST_CASE("Animations are chosen by default, by name and by index") {
  GlbBuilder file = headWith({"x"});
  file.animation(0, "translation", {0}, {0, 0, 9}, "LINEAR", "empty");
  file.animation(0, "translation", {0, 2}, {0, 0, 0, 0, 2, 0}, "LINEAR", "rise");
  file.animation(0, "translation", {0, 8}, {0, 0, 0, 0, 0, 8}, "LINEAR", "rise");
  file.animation(0, "weights", {0, 4}, {0, 1});
  CHECK(vertexAt(file, 2) == "0.5 2 0");
  CHECK(Performance(load(file)).duration() == 4);
  CHECK(vertexAt(file, 2, {Selectors{"rise"}}) == "0 2 0");
  CHECK(vertexAt(file, 2, {Selectors{2, 3}}) == "0.5 0 2");
  CHECK(vertexAt(file, 2, {Selectors{}}) == "0 0 0");
  CHECK_THROWS_WITH(vertexAt(file, 0, {Selectors{"run"}}), mentions("\"run\"") && mentions("1 \"rise\""));
  CHECK_THROWS_WITH(vertexAt(file, 0, {Selectors{-1}}), mentions("no animation -1"));
}

TEST_CASE("Start, speed and loop set the clock") {
  GlbBuilder file = headWith({});
  file.animation(0, "translation", {0, 4}, {0, 0, 0, 4, 0, 0});
  CHECK(vertexAt(file, 1, {.start = 1, .speed = 2}) == "3 0 0");
  CHECK(vertexAt(file, 2, {.start = 1, .speed = 2}) == "4 0 0");
  CHECK(vertexAt(file, 2, {.start = 1, .speed = 2, .loop = true}) == "1 0 0");
  CHECK(vertexAt(file, 1, {.speed = -1, .loop = true}) == "3 0 0");
  CHECK(Performance(load(file), {.start = 1, .speed = 2}).duration() == 1.5);
}

TEST_CASE("A target is found whatever the spelling") {
  const std::vector<std::string> spellings{
      "eyeBlinkLeft",       "eyeBlink_L",         "EyeBlinkLeft", "blendShape1.eyeBlink_L", "blendShapes.EyeBlinkLeft",
      "A14_Eye_Blink_Left", "AK_09_EyeBlinkLeft", "eyeBlink.L"};
  for (const std::string& own : spellings) {
    for (const std::string& other : spellings) {
      CHECK(vertexAt(headWith({"eyeBlink_R", own}), 0, {.clips = {holding({{other, 1}})}}) == "0 1 0");
    }
  }
  CHECK(vertexAt(headWith({"viseme_I", "viseme_O"}), 0, {.clips = {holding({{"viseme_oh", 1}})}}) == "0 1 0");
  CHECK(vertexAt(headWith({"Key.001", "Key.002"}), 0, {.clips = {holding({{"Key.002", 1}})}}) == "0 1 0");
  CHECK(vertexAt(headWith({"あ", "い"}), 0, {.clips = {holding({{"い", 1}})}}) == "0 1 0");
}

TEST_CASE("Wholes and halves drive each other, once") {
  const GlbBuilder split = headWith({"browInnerUp_L", "browInnerUp_R"});
  CHECK(vertexAt(split, 0, {.clips = {holding({{"browInnerUp", 1}})}}) == "1 1 0");
  CHECK(vertexAt(split, 0, {.clips = {holding({{"browInnerUp", 1}, {"browInnerUpLeft", 0.5}})}}) == "0.5 1 0");
  CHECK(vertexAt(headWith({"cheekPuff"}), 0, {.clips = {holding({{"cheekPuff_L", 1}, {"cheekPuff_R", 0.5}})}}) ==
        "0.75 0 0");
}

TEST_CASE("A morph map pairs the rest, and a clip that drives nothing is an error") {
  const GlbBuilder head = headWith({"h_expressions.AE_AA_h", "h_teeth.t_AE_AA_h"});
  Motion motion{.clips = {holding({{"jawOpen", 0.5}, {"mouthFunnel", 1}, {"tongueOut", 1}})}};
  CHECK_THROWS_WITH(vertexAt(head, 0, motion),
                    mentions("clip.glb drives nothing") && mentions("jawOpen") && mentions("h_teeth.t_AE_AA_h"));
  motion.morphMap = {{"JawOpen", {{"AE_AA_h", 1}, {"t_AE_AA_h", 0.5}}}, {"mouthFunnel", {{"AE_AA_h", 0.25}}}};
  CHECK(vertexAt(head, 0, motion) == "0.75 0.25 0");
  CHECK(Performance(load(head), motion).notices() ==
        std::vector<std::string>{"clip.glb: nothing in the model matches tongueOut"});
  motion.morphMap["tongueOut"] = {{"h_teeth.t_AE_AB_h", 1}};
  CHECK_THROWS_WITH(vertexAt(head, 0, motion), mentions("nearest is \"h_teeth.t_AE_AA_h\""));
}

TEST_CASE("Clips override in order, and placed morphs add") {
  GlbBuilder head = headWith({"a", "b", "c"});
  head.animation(0, "weights", {1}, {0.1, 0.1, 0.1});
  const Performance performance(load(head), {.clips = {holding({{"b", 0.2}, {"c", 0.2}}), holding({{"c", 0.3}})}});
  CHECK(vertexOf(performance.pose(0, {.morphs = {{"c", 1}}})) == "0.1 0.2 1.3");
  CHECK_THROWS_WITH(performance.pose(0, {.morphs = {{"cc", 1}}}), mentions("nearest is \"c\""));
}

TEST_CASE("A message clip binds by name, not index, and selectors choose among its animations") {
  GlbBuilder message = headWith({"b", "a"}, "dummy");
  message.animation(0, "weights", {0, 1}, {0, 0, 1, 0});
  message.animation(0, "weights", {0, 1}, {0, 0, 0, 1});
  CHECK(vertexAt(headWith({"a", "b"}), 1, {.clips = {clipOf(message)}}) == "0 1 0");
  CHECK(vertexAt(headWith({"a", "b"}), 1, {Selectors{1}, {clipOf(message)}}) == "1 0 0");
  CHECK_THROWS_WITH(clipOf(headWith({"a"})), mentions("no animation"));
}

TEST_CASE("A body clip binds with or without Mixamo's prefix") {
  GlbBuilder body;
  body.animation(body.add("nodes", R"({"name": "mixamorig:Hips"})"), "translation", {1}, {0, 3, 0});
  for (const char* name : {"Hips", "mixamorig1:Hips", "mixamorigHips"}) {
    CHECK(vertexAt(headWith({}, name), 0, {.clips = {clipOf(body)}}) == "0 3 0");
  }
  CHECK_THROWS_WITH(vertexAt(headWith({}, "Pelvis"), 0, {.clips = {clipOf(body)}}),
                    mentions("mixamorig:Hips") && mentions("Pelvis"));
}

TEST_CASE("VRM expressions and bones are driven by name, and VRM 0 is turned to face +Z") {
  GlbBuilder vrma;
  vrma.add("nodes", R"({"rotation": [0.7071068, 0, 0, 0.7071068]}, {})");
  vrma.set("extensions", R"({"VRMC_vrm_animation": {"humanoid": {"humanBones": {"head": {"node": 0}}},
      "expressions": {"preset": {"aa": {"node": 1}}}}})");
  vrma.animation(0, "rotation", {1}, {0.5, 0.5, 0.5, 0.5});  // From rest, a quarter turn about the model's Z
  vrma.animation(1, "translation", {1}, {0.5, 0, 0});
  const Motion motion{.clips = {clipOf(vrma)}};

  GlbBuilder avatar = headWith({"Fcl_MTH_A"}, "J_Bip_C");
  avatar.set("extensions", R"({"VRMC_vrm": {"humanoid": {"humanBones": {"head": {"node": 0}}},
      "expressions": {"preset": {"aa": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 0.8}]}}}}})");
  CHECK(vertexAt(avatar, 0, motion) == "0 0.4 0");
  avatar.set("extensions", R"({"VRM": {"humanoid": {"humanBones": [{"bone": "head", "node": 0}]}, "blendShapeMaster":
      {"blendShapeGroups": [{"presetName": "a", "binds": [{"mesh": 0, "index": 0, "weight": 80}]}]}}})");
  CHECK(vertexAt(avatar, 0, {}, 1) == "-1 0 0");
  CHECK(vertexAt(avatar, 0, motion) == "0 -0.4 0");
}
