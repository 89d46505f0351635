#include "jobs/film.hpp"
#include "model/measure.hpp"
#include "scene/model_table.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

/// A scene as a square film.
struct Stage {
  explicit Stage(std::string_view json, const std::vector<Override>& changes = {})
      : scene(loadScene(scratch.write("scene.json", json), changes)),
        film(scene, {100, 100}, assets, [](const std::string&) {}) {}

  /// The models' bounds in the view, which runs from -1 to 1 on each axis, near to far.
  Box seen(double time) const {
    const Shot shot = film.shotAt(time);
    Box box;
    for (const Part& part : shot.pose) {
      for (const vec3& point : placedPositions(part, shot.lens.view())) {
        const vec4 clip = shot.lens.projection(1) * vec4(point, 1);
        box.add(vec3(clip) / clip.w);
      }
    }
    return box;
  }

  float widestReach(double seconds) const {
    float reach = 0;
    for (int step = 0; step <= 50; ++step) {
      const Box box = seen(seconds * step / 50);
      reach = std::max({reach, box.upper.x, box.upper.y, -box.lower.x, -box.lower.y});
    }
    return reach;
  }

  Scratch scratch;
  Assets assets;
  Scene scene;
  Film film;
};

}  // namespace

TEST_CASE("A model stays in view while it turns or the camera orbits") {
  const Stage turning(R"({"look": "model", "model": {"shape": "cube", "segments": 1,
                          "rotation": {"keys": [[0, [0, 0, 0]], [4, [0, 720, 0]]], "ease": "linear"}}})");
  CHECK(turning.film.lensAt(0).height == Approx(2 * std::sqrt(2) / 0.8).epsilon(0.01));
  CHECK(turning.widestReach(4) == Approx(0.8).margin(0.01));

  const Stage orbit(R"({"look": "model", "model": {"shape": "cube", "segments": 1,
                        "camera": {"position": {"keys": [[0, [0, 0, 9]], [1, [9, 0, 0]]], "ease": "linear"}}}})");
  CHECK(orbit.film.lensAt(1).position == vec3(9, 0, 0));
  CHECK(orbit.widestReach(1) == Approx(0.8).margin(0.01));
  CHECK(orbit.seen(0.5).lower.z == Approx(-0.96).margin(0.03));
}

TEST_CASE("A model that pushes forward just reaches the near plane, whatever the film's length and rate") {
  constexpr std::string_view json = R"({"model": {"shape": "sphere", "segments": 8,
      "position": {"keys": [[0, [0, 0, -1]], [2, [0, 0, 0.5]]]}, "scale": {"keys": [[0, 1], [2, 1.5]]}}})";
  const Stage stage(json);
  CHECK(stage.seen(0).lower.z > 0.7F);
  CHECK(stage.seen(2).lower.z == Approx(-0.96).margin(0.01));
  const Lens other = Stage(json, {{"duration", "0.5"}, {"output.fps", "7"}}).film.lensAt(0);
  CHECK(other.near == stage.film.lensAt(0).near);
  CHECK(other.height == Approx(2.5));
}

TEST_CASE("A fitted face stands above the centre, to leave room for captions") {
  const Stage fitted("{}");
  const Lens lens = fitted.film.lensAt(0);
  CHECK(fitted.seen(0).upper.y == Approx(0.745 + 2 * 0.055).margin(0.01));
  CHECK(lens.position.y == lens.target.y);
}

TEST_CASE("One camera is fitted to a list of models, and overrides reach into it") {
  constexpr std::string_view json = R"({"look": "model", "model": [{"shape": "cube", "segments": 1},
                                        {"shape": "plane", "segments": 1, "position": [6, 0, 0]}]})";
  const Stage stage(json);
  CHECK(stage.film.lensAt(0).target == vec3(3, 0, 0));
  CHECK(stage.film.lensAt(0).height == Approx(10));
  CHECK(stage.film.shotAt(0).pose.at(1).model == 1);
  CHECK(Stage(json, {{"model.1.position.0", "14"}}).film.lensAt(0).height == Approx(20));
  CHECK(Stage(json, {{"model.position", "4,0,0"}}).film.lensAt(0).height == Approx(5));
  CHECK(modelsOf(loadScene({}, {{"model.0.shape", "cube"}, {"model.1.shape", "can"}})).size() == 2);
  CHECK_THROWS_WITH(Stage(json, {{"model.1.camera.fov", "30"}}), mentions("model.1.camera"));
  CHECK_THROWS_WITH(Stage(json, {{"model.1.transition", R"({"to": "#fff", "material": "lid"})"}}),
                    mentions(R"(model.1.transition.material: found "lid")"));
}

TEST_CASE("A wave moves one axis by the sine of another, after the offset") {
  const Stage stage(R"({"model": {"shape": "plane", "segments": 8, "deform": {"offset": [0.25, 0, 0],
      "wave": {"axis": "z", "along": "x", "size": 0.3, "frequency": 0.5, "speed": 2}}}})");
  const std::vector<vec3> points = placedPositions(stage.film.shotAt(0.1).pose.at(0));
  CHECK(points.front().x == -0.75F);
  for (const vec3& point : points) {
    CHECK(point.z == Approx(0.3 * std::sin(glm::radians(360 * (0.5 * point.x - 0.2)))).margin(1e-5));
  }
}
