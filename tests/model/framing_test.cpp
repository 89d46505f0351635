#include "model/framing.hpp"

#include "model/model.hpp"
#include "model/shapes.hpp"
#include "model/summary.hpp"
#include "models.hpp"

using namespace depthline;

namespace {

enum class Sign { None, Morph, Joint, Nose };

/// A figure of ellipsoids. The head reaches from y = 1.5 to 1.74, and its front is at z = 0.1.
std::shared_ptr<const Model> figure(Sign sign, float scale = 1) {
  const auto sphere = makeShape(Shape::Sphere, 24);
  const Surface& ball = sphere->meshes[0].primitives[0].surface;
  GlbBuilder file;
  const auto add = [&](vec3 centre, vec3 radii, const std::string& target = "") {
    std::vector<vec3> points;
    std::vector<vec3> shifts;
    for (const vec3& point : ball.positions) {
      points.push_back((centre + point * radii) * scale);
      shifts.emplace_back(0, point.y < -0.3F && point.z > 0.3F ? -0.03F * scale : 0, 0);
    }
    return file.mesh(points, ball.indices,
                     target.empty() ? GlbBuilder::Targets() : GlbBuilder::Targets{{target, shifts}});
  };
  file.node(add({0, 1.62, 0}, {0.08, 0.12, 0.1}, sign == Sign::Morph ? "jawOpen" : ""));
  file.node(add({0, 1.47, -0.03}, {0.04, 0.1, 0.04}));
  file.node(add({0, 1.15, -0.02}, {0.3, 0.3, 0.11}));
  file.node(add({0, 0.5, 0}, {0.15, 0.5, 0.1}));
  if (sign == Sign::Nose) file.node(add({0, 1.6, 0.1}, {0.015, 0.025, 0.025}));
  if (sign == Sign::Joint)
    file.add("skins", R"({"joints": [$]})", file.add("nodes", R"({"name": "mixamorig:Head", "children": [0]})"));
  return load(file);
}

/// The pose's bounds in the lens's view, which runs from -1 to 1 on each axis, near to far.
Box projected(const Pose& pose, const Lens& lens, float aspect) {
  Box box;
  for (const Part& part : pose) {
    for (const vec3& point : placedPositions(part, lens.view())) {
      const vec4 clip = lens.projection(aspect) * vec4(point, 1);
      box.add(vec3(clip) / clip.w);
    }
  }
  return box;
}

}  // namespace

TEST_CASE("A model of any scale fits both axes and pushes through the far plane, whichever keys are given") {
  const float scale = GENERATE(1e-4F, 1.F, 1e4F);
  const float aspect = GENERATE(0.5F, 2.F);
  const Performance ball(makeShape(Shape::Sphere, 16));
  const Placement placement{.position = vec3(3, -2, 7) * scale, .scale = vec3(scale)};
  for (const LensKeys& keys : {LensKeys{},
                               {.position = vec3(9 * scale)},
                               {.target = placement.position + vec3(0, 0, scale)},
                               {.near = 2 * scale},
                               {.far = 50 * scale},
                               {.fov = 40}}) {
    const Box box = projected(ball.pose(0, placement), fitLens(ball, Frame::Auto, aspect, keys, placement), aspect);
    CHECK(std::max(box.upper.x, box.upper.y) == Approx(0.8).margin(0.02));
    CHECK(box.lower.z == Approx(-0.95).margin(0.045));
    CHECK(box.upper.z > 1.5F);
  }
}

TEST_CASE("A figure is framed on its face when a morph target, a joint or a nose shows one") {
  const float scale = GENERATE(0.01F, 100.F);
  const Sign sign = GENERATE(Sign::Morph, Sign::Joint, Sign::Nose);
  const Performance performance(figure(sign, scale));
  CHECK(summarise(performance.model()).hasFace);
  const Lens lens = fitLens(performance, Frame::Auto, 1.5F);
  CHECK(lens.target.y / scale == Approx(1.62).margin(0.02));
  CHECK(lens.height / scale == Approx(0.3).margin(0.04));
  CHECK((lens.position.z - lens.far) / scale == Approx(0.01).margin(0.025));
  CHECK(fitLens(performance, Frame::Bust, 1.5F).height / scale == Approx(0.57).margin(0.1));
  CHECK(fitLens(performance, Frame::Whole, 1.5F).height / scale == Approx(1.74 / 0.8));
}

TEST_CASE("A neck alone makes a face only on request") {
  const Performance pawn(figure(Sign::None));
  CHECK(fitLens(pawn, Frame::Auto, 1).height == Approx(1.74 / 0.8));
  CHECK(fitLens(pawn, Frame::Face, 1).height == Approx(0.3).margin(0.05));
}

TEST_CASE("Speech does not move the camera") {
  const auto model = figure(Sign::Morph);
  const Lens still = fitLens(Performance(model), Frame::Auto, 1);
  const Performance speaking(model, {.clips = {{"message", {{.morphs = {{"jawOpen", {{0, 3}, {0, 1}}}}}}}}});
  const Lens lens = fitLens(speaking, Frame::Auto, 1, {}, {.morphs = {{"jawOpen", 1}}});
  CHECK(lens.projection(1) * lens.view() == still.projection(1) * still.view());
}

TEST_CASE("The whole of a body's motion stays in view, as placed") {
  GlbBuilder file;
  file.animation(file.node(file.square()), "translation", {0, 1}, {0, 0, 0, 6, 0, 0});
  const Performance sliding(load(file));
  const Lens lens = fitLens(sliding, Frame::Auto, 4, {}, {.rotation = {0, 0, 90}});
  CHECK(text(lens.target) == "0 3 0");
  CHECK(lens.height == Approx(10));
  CHECK(lens.near < lens.position.z);
  CHECK(lens.far > lens.position.z);
}

TEST_CASE("Given keys are kept, and inconsistent ones are errors") {
  const Performance cube(makeShape(Shape::Cube, 1));
  const Lens lens = fitLens(cube, Frame::Auto, 1, {.position = vec3(0, 0, 5), .far = 9, .height = 7});
  CHECK(text({lens.position.z, lens.far, lens.height}) == "5 9 7");
  CHECK(lens.near == Approx(4).margin(0.1));
  const auto fit = [&](const LensKeys& keys) { return fitLens(cube, Frame::Auto, 1, keys); };
  CHECK_THROWS_WITH(fit({.near = 2, .far = 1}), mentions("less than its far"));
  CHECK_THROWS_WITH(fit({.position = vec3(1), .target = vec3(1)}), mentions("must differ"));
  CHECK_THROWS_WITH(fit({.near = 0, .fov = 30}), mentions("above 0"));
  CHECK_THROWS_WITH(fit({.height = 1, .fov = 30}), mentions("keep one"));
  CHECK_THROWS_WITH(fitLens(cube, Frame::Auto, 1, {}, {.scale = vec3(0)}), mentions("cannot be framed"));
}
