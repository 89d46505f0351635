#include "faces.hpp"

using namespace depthline;
using enum Viseme;

namespace {

/// At 0.25, 0.75 and 1.25 seconds: aa, p and oo.
Clip threeSounds() { return animateFace(saying({{AA, 0.5}, {PP, 0.5}, {U, 0.5}}), mouthOnly); }

/// For each of `threeSounds`, the target that it moves most, or a dash.
std::string strongest(const GlbBuilder& file, const Motion& motion = {}) {
  const Performance face = speaking(file, threeSounds(), motion);
  const Names& names = face.model().meshes[0].targetNames;
  std::string found;
  for (const double time : {0.25, 0.75, 1.25}) {
    size_t best = 0;
    for (size_t at = 0; at < names.size(); ++at) best = gauge(face, at, time) > gauge(face, best, time) ? at : best;
    found += (gauge(face, best, time) > 0.1F ? names[best] : "-") + ' ';
  }
  return found;
}

}  // namespace

TEST_CASE("Each kind of head speaks with its own targets") {
  CHECK(strongest(gauges({"jawOpen", "mouthPress_L", "mouthPucker"})) == "jawOpen mouthPress_L mouthPucker ");
  CHECK(strongest(gauges(oculusNames)) == "viseme_aa viseme_PP viseme_ou ");
  CHECK(strongest(gauges({"vrc.v_aa", "vrc.v_pp", "vrc.v_oh", "vrc.v_ou"})) == "vrc.v_aa vrc.v_pp vrc.v_ou ");
  CHECK(strongest(gauges({"x.AE_AA_h", "x.MPB_Up_h", "x.AO_a_h", "x.UW_U_h"})) == "x.AE_AA_h x.MPB_Up_h x.UW_U_h ");
  CHECK(strongest(gauges({"mouthOpen"})) == "mouthOpen - mouthOpen ");

  GlbBuilder avatar = gauges({"one", "two"});
  avatar.set("extensions", R"({"VRMC_vrm": {"expressions": {"preset": {
      "aa": {"morphTargetBinds": [{"node": 0, "index": 1, "weight": 1}]},
      "ou": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]}}}}})");
  CHECK(strongest(avatar) == "two - one ");
  avatar.set("extensions", R"({"VRM": {"blendShapeMaster": {"blendShapeGroups": [
      {"presetName": "a", "binds": [{"mesh": 0, "index": 0, "weight": 100}]},
      {"presetName": "u", "binds": [{"mesh": 0, "index": 1, "weight": 100}]}]}}})");
  CHECK(strongest(avatar) == "one - two ");
}

TEST_CASE("A head with visemes and ARKit's targets opens its mouth only once") {
  Names names = oculusNames;
  names.insert(names.end(), arkitNames.begin(), arkitNames.end());
  const Performance face = speaking(gauges(names), threeSounds());
  CHECK(gauge(face, 3, 0.25) == 0);
  CHECK(gauge(face, oculusNames.size(), 0.25) > 0.4F);
  const Performance mapped = speaking(gauges(names), threeSounds(), {.morphMap = {{"viseme_aa", {{"viseme_aa"}}}}});
  CHECK(gauge(mapped, 3, 0.25) > 0.9F);
  CHECK(gauge(mapped, oculusNames.size(), 0.25) == 0);
}

TEST_CASE("A head with unknown names gets a notice, until a morph map pairs them") {
  const GlbBuilder head = gauges({"Kiefer", "Kuss"});
  CHECK_THAT(speaking(head, threeSounds()).notices().at(0),
             mentions("head.glb cannot speak") && mentions("Kiefer") && mentions("model.morph_map"));
  for (const Names& keys : {Names{"jawOpen", "mouthPucker"}, Names{"viseme_aa", "viseme_U"}}) {
    const Motion motion{.morphMap = {{keys[0], {{"Kiefer"}}}, {keys[1], {{"Kuss"}}}}};
    CHECK(strongest(head, motion) == "Kiefer - Kuss ");
    CHECK(speaking(head, threeSounds(), motion).notices().empty());
  }
}

TEST_CASE("Lip sync plays on top of a body clip") {
  GlbBuilder body;
  body.add("nodes", R"({"name": "Head"})");
  body.animation(0, "translation", {0, 1}, {0, 0, 0, 8, 0, 0});
  const Motion motion{.clips = {fileOf(body.glb())}};
  CHECK(!performanceOf(gauges(arkitNames), motion).clipDrivesMouth());
  const Performance face = speaking(gauges(arkitNames), threeSounds(), motion);
  CHECK(verticesAt(face, 0.25)[0].x == 2);
  CHECK(gauge(face, 0, 0.25) > 0.4F);
  CHECK(face.duration() == 1);
}

TEST_CASE("Lip sync leaves the mouth to a clip that moves it, but takes it from the model's own animation") {
  const Motion talks{.clips = {fileOf("time,jawOpen\n0,0.125\n")}};
  CHECK(performanceOf(gauges(arkitNames), talks).clipDrivesMouth());
  const Performance face = speaking(gauges(arkitNames), threeSounds(), talks);
  CHECK(gauge(face, 0, 0.25) == 0.125F);
  CHECK(gauge(face, 2, 1.25) == 0);

  const Motion winks{.clips = {fileOf("time,jawOpen,eyeBlinkLeft\n0,0,0.5\n")}};
  const Performance winking = speaking(gauges(arkitNames), animateFace(saying({{AA, 1}})), winks);
  CHECK(gauge(winking, 0, 0.25) > 0.4F);
  CHECK(gauge(winking, 3, 0.25) == 0.5F);

  GlbBuilder yawning = gauges({"jawOpen"});
  yawning.animation(0, "weights", {0, 2}, {1, 1});
  CHECK(gauge(speaking(yawning, threeSounds()), 0, 0.75) < 0.05F);
}

TEST_CASE("Lip sync does not move the framing") {
  const Performance face = speaking(gauges(arkitNames), animateFace(chatter(2)));
  const std::vector<vec3> rest = verticesAt(performanceOf(gauges(arkitNames)), 0);
  for (const Pose& pose : face.framingPoses()) CHECK(placedPositions(pose.at(0)) == rest);
}

TEST_CASE("A clip of visemes gives an ARKit head the shapes of lip sync") {
  const Motion motion{.clips = {fileOf("time,viseme_aa,viseme_U\n0.25,1,0\n1.25,0,1\n")}};
  const Performance played = performanceOf(gauges(arkitNames), motion);
  const Performance spoken = speaking(gauges(arkitNames), threeSounds());
  CHECK(gauge(played, 0, 0.25) == Approx(gauge(spoken, 0, 0.25)).margin(0.005));
  CHECK(gauge(played, 2, 1.25) == Approx(gauge(spoken, 2, 1.25)).margin(0.005));
  CHECK(gauge(played, 2, 1.25) > 0.5F);
}

TEST_CASE("The head and an eye turn on their bones, and the body stays") {
  GlbBuilder figure;
  const int mesh = figure.mesh({{0, 0, 1}, {1, 0, 1}, {0, 1, 1}});
  figure.node(mesh, R"(, "name": "Neck", "children": [1])");
  figure.node(mesh, R"(, "name": "mixamorig:Head", "translation": [0, 2, 0], "children": [2])");
  figure.node(mesh, R"(, "name": "LeftEye")");
  figure.add("skins", R"({"joints": [1, 2]})");
  const Performance face =
      performanceOf(figure, {.clips = {fileOf("time,HeadYaw,LeftEyePitch\n0,1.5707963,0\n1,0,1.5707963\n")}});
  const auto isAt = [&](double time, size_t part, vec3 place) {
    return glm::distance(placedPositions(face.pose(time).at(part))[0], place) < 1e-4F;
  };
  CHECK(isAt(0, 0, {0, 0, 1}));
  CHECK(isAt(0, 1, {1, 2, 0}));
  CHECK(isAt(0, 2, {1, 2, 0}));
  CHECK(isAt(1, 1, {0, 2, 1}));
  CHECK(isAt(1, 2, {0, 1, 0}));
}
