#include <numbers>

#include "core/error.hpp"
#include "scene/scene.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

double yaw(const std::string& value, const Moment& moment) {
  return loadScene({}, {{"camera.yaw", value}})["camera"]["yaw"].number(moment);
}

double eased(const std::string& ease, double time) {
  return yaw(R"({"keys": [[0, 0], [1, 1]], "ease": )" + ease + "}", {time});
}

}  // namespace

TEST_CASE("keys hold at their ends, jump where two share a time, and may loop") {
  const std::string keys = R"({"keys": [[1, 10], [3, 20], [3, -5], [4, 0, "step"]])";
  for (const auto& [time, value] : {std::pair{0.0, 10.0}, {2, 15}, {3, -5}, {3.9, -5}, {4, 0}, {99, 0}}) {
    CHECK(yaw(keys + "}", {time}) == Approx(value));
  }
  CHECK(yaw(keys + R"(, "loop": true})", {8}) == Approx(15));
}

TEST_CASE("every ease runs from 0 to 1 without a jump") {
  for (const std::string& name : easeNames()) {
    if (name == "step") continue;
    INFO(name);
    const Scene scene = loadScene({}, {{"camera.yaw", R"({"keys": [[0, 0], [1, 1, ")" + name + R"("]]})"}});
    const Setting& value = scene["camera"]["yaw"];
    CHECK(value.number({0}) == Approx(0).margin(1e-9));
    CHECK(value.number({2}) == Approx(1));
    double largest = 0;
    for (int i = 0; i < 1100; ++i)
      largest = std::max(largest, std::abs(value.number({(i + 1) / 1e3}) - value.number({i / 1e3})));
    CHECK(largest < 0.05);
  }
}

TEST_CASE("eases have their usual values") {
  CHECK(eased(R"("ease-in-quad")", 0.5) == Approx(0.25));
  CHECK(eased(R"("ease-out")", 0.5) == Approx(0.875));
  CHECK(eased(R"("ease-in-out-cubic")", 0.25) == Approx(0.0625));
  CHECK(eased(R"("ease-out-bounce")", 6.0 / 11) == Approx(0.75));
  CHECK(eased("[0.25, 0.1, 0.25, 1]", 0.5) == Approx(0.8024).margin(1e-4));
}

TEST_CASE("a spring follows its equation of motion, however it is damped") {
  const double friction = GENERATE(0.0, 8.0, 40.0, 90.0);
  double place = 0;
  double speed = 0;
  for (int i = 0; i < 150000; ++i) {
    speed += 1e-5 * (200 * (1 - place) - friction * speed) / 2;
    place += 1e-5 * speed;
  }
  CHECK(eased(fmt::format(R"({{"type": "spring", "mass": 2, "tension": 200, "friction": {}}})", friction), 1.5) ==
        Approx(place).margin(1e-3));
}

TEST_CASE("waves and loudness swing between their ends") {
  const auto wave = [](const std::string& shape, const Moment& moment) {
    return yaw(R"({"from": -10, "to": 30, "period": 8, "wave": ")" + shape + "\"}", moment);
  };
  CHECK(wave("sine", {1}) == Approx(10 + 20 / std::numbers::sqrt2));
  CHECK(wave("triangle", {1}) == Approx(20));
  CHECK(wave("saw", {10}) == Approx(0).margin(1e-9));
  CHECK(wave("square", {5}) == 30);
  CHECK(wave("noise", {8 - 1e-6}) == Approx(wave("noise", {8})));
  CHECK(wave("noise", {3}) != wave("noise", {3, 0, 1}));
  CHECK(yaw(R"({"loudness": [10, 50]})", {0, 0.25}) == 20);
}

TEST_CASE("colours and vectors move, and an overshoot stays in range") {
  const Scene scene = loadScene({}, {{"background", R"({"keys": [[0, "#000"], [2, "#f00"]]})"},
                                     {"lines.width", R"({"keys": [[0, 0], [1, 5]], "ease": "ease-in-back"})"},
                                     {"lines.light", R"({"loudness": [[0, 0, 1], [2, 4, 1]]})"}});
  CHECK(vec3(scene["background"].vector({1})) == vec3(0.5, 0, 0));
  CHECK(scene["lines"]["width"].number({0.3}) == 0);
  CHECK(vec3(scene["lines"]["light"].vector({0, 0.5})) == vec3(1, 2, 1));
  CHECK(scene.settings.followsLoudness());
  CHECK_THAT(scene.json(), mentions("ease-in-back"));
}

TEST_CASE("a mistake in an animation is named") {
  CHECK_THROWS_WITH(yaw(R"({"keys": [[0, 0], [1, 500]]})", {}), mentions("camera.yaw.keys.1.1: found 500"));
  CHECK_THROWS_WITH(yaw(R"({"keys": [[2, 0], [1, 5]]})", {}), mentions("in order of time"));
  CHECK_THROWS_WITH(yaw(R"({"keys": [0, 1]})", {}), mentions("[seconds, value, ease]"));
  CHECK_THROWS_WITH(yaw(R"({"keys": [[0, 0]], "easing": "step"})", {}), mentions(R"(did you mean "ease")"));
  CHECK_THROWS_WITH(yaw(R"({"wave": "sine", "from": 0})", {}), mentions("camera.yaw.to: missing"));
  CHECK_THROWS_AS(loadScene({}, {{"output.width", R"({"keys": [[0, 5]]})"}}), InputError);
}
