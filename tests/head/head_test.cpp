#include "head/head.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "model/load.hpp"
#include "model/measure.hpp"
#include "model/posing.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

using Weights = std::map<std::string, float>;

/// A rectangle of the front view, in metres from the top of the neck.
struct Window {
  vec2 lower, upper;
};

constexpr Window leftEye{{0.01, 0.03}, {0.055, 0.06}}, rightEye{{-0.055, 0.03}, {-0.01, 0.06}};
constexpr Window mouth{{-0.04, -0.07}, {0.04, -0.005}};

class Head {
 public:
  const std::vector<std::string>& targetNames() const { return model_->meshes.at(0).targetNames; }

  /// A name that lacks its Left or Right moves both sides.
  Pose pose(const Weights& weights = {}) const {
    Stance stance(*model_);
    for (const auto& [name, weight] : weights) {
      for (const std::string& target : has(name) ? std::vector{name} : std::vector{name + "Left", name + "Right"}) {
        stance.weights.at(indexOf(target)) = weight;
      }
    }
    return poseModel(*model_, stance);
  }

  bool has(const std::string& name) const { return indexOf(name) < targetNames().size(); }

 private:
  size_t indexOf(const std::string& name) const {
    return std::ranges::find(targetNames(), name) - targetNames().begin();
  }

  std::shared_ptr<const Model> model_ = loadModelFromBytes(builtInHeadGlb(), "head.glb");
};

Pose only(Pose pose, const std::string& material) {
  std::erase_if(pose, [&](const Part& part) { return part.surface->material.name != material; });
  return pose;
}

/// The square millimetres of a window in which `material` is in front of everything else.
float showing(const Pose& pose, const std::string& material, const Window& window) {
  Pose others = pose;
  std::erase_if(others, [&](const Part& part) { return part.surface->material.name == material; });
  const HeightMap rest(others, mat4(1), window.lower, window.upper);
  const HeightMap alone(only(pose, material), mat4(1), window.lower, window.upper);
  int cells = 0;
  for (int row = 0; row < HeightMap::cells; ++row) {
    for (int column = 0; column < HeightMap::cells; ++column) {
      cells += int(alone.at(column, row) > rest.at(column, row));
    }
  }
  return float(cells) * rest.cellSize().x * rest.cellSize().y * 1e6F;
}

/// The square millimetres between the lips.
float opening(const Pose& pose) {
  return showing(pose, "Mouth", mouth) + showing(pose, "Teeth", mouth) + showing(pose, "Tongue", mouth);
}

/// The height of the lowest point in front of the throat.
float chin(const Pose& pose) {
  float lowest = infinity;
  for (const vec3 point : placedPositions(only(pose, "Skin").at(0))) {
    if (point.z > 0.06F) lowest = std::min(lowest, point.y);
  }
  return lowest;
}

}  // namespace

TEST_CASE("The head is life-sized and light to draw") {
  const Head head;
  const Pose pose = head.pose();
  const Box skin = boundsOf(only(pose, "Skin"));
  CHECK(skin.size().x == Approx(0.15).margin(0.01));
  CHECK(skin.upper.y - chin(pose) == Approx(0.225).margin(0.015));
  size_t triangles = 0;
  for (const Part& part : pose) triangles += part.surface->indices.size() / 3;
  CHECK(triangles < 31000);
}

TEST_CASE("The head has ARKit's 52 targets, and each moves something") {
  const Head head;
  std::vector<std::string> names{"browInnerUp",    "cheekPuff",       "jawForward",      "jawOpen",
                                 "mouthClose",     "mouthFunnel",     "mouthPucker",     "mouthRollLower",
                                 "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper", "tongueOut"};
  for (const std::string pair :
       {"browDown",       "browOuterUp", "cheekSquint", "eyeBlink",     "eyeLookDown",  "eyeLookIn",   "eyeLookOut",
        "eyeLookUp",      "eyeSquint",   "eyeWide",     "jaw",          "mouth",        "mouthDimple", "mouthFrown",
        "mouthLowerDown", "mouthPress",  "mouthSmile",  "mouthStretch", "mouthUpperUp", "noseSneer"}) {
    names.insert(names.end(), {pair + "Left", pair + "Right"});
  }
  CHECK(head.targetNames().size() == 52);
  for (const std::string& name : names) {
    CAPTURE(name);
    REQUIRE(head.has(name));
    CHECK(std::ranges::any_of(head.pose({{name, 1}}),
                              [](const Part& part) { return part.positions() != part.surface->positions; }));
  }
}

TEST_CASE("jawOpen lowers the chin and parts the lips over teeth") {
  const Head head;
  const Pose open = head.pose({{"jawOpen", 1}});
  CHECK(chin(head.pose()) - chin(open) > 0.015F);
  CHECK(opening(open) > 600);
  CHECK(showing(open, "Teeth", mouth) > 20);
}

TEST_CASE("The lips are sealed at rest, when pressed or rolled, and by mouthClose") {
  const Head head;
  for (const Weights& weights :
       std::vector<Weights>{{},
                            {{"mouthPress", 1}},
                            {{"mouthSmile", 1}},
                            {{"mouthRollLower", 1}, {"mouthRollUpper", 1}},
                            {{"jawOpen", 0.2F}, {"mouthClose", 0.2F}, {"mouthPress", 0.6F}},
                            {{"jawOpen", 0.3F}, {"mouthClose", 0.3F}, {"mouthRollLower", 0.4F}},
                            {{"jawOpen", 0.4F}, {"mouthClose", 0.4F}},
                            {{"jawOpen", 1}, {"mouthClose", 1}}}) {
    INFO(fmt::format("{}", weights));
    CHECK(opening(head.pose(weights)) < 2);
  }
}

TEST_CASE("A blink covers its own eye, wherever that looks") {
  const Head head;
  const Pose wink = head.pose({{"eyeBlinkLeft", 1}});
  CHECK(showing(wink, "Eyes", leftEye) < 0.5F);
  CHECK(showing(wink, "Eyes", rightEye) > 100);
  for (const std::string gaze : {"eyeLookUp", "eyeLookDown", "eyeLookIn", "eyeLookOut"}) {
    CAPTURE(gaze);
    CHECK(showing(head.pose({{"eyeBlink", 1}, {gaze, 0.3F}}), "Eyes", rightEye) < 0.5F);
  }
}
