#include <numbers>

#include "studio.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

/// Matt grey with no drape or folds, lit from the left at 45 degrees, and seen from afar.
const Keys matt = plain + Keys{{"look", "surface"},         {"surface.color", "#ccc"},  {"surface.light_color", "#fff"},
                               {"surface.ambient", "#000"}, {"surface.roughness", "1"}, {"surface.folds", "0"},
                               {"surface.drape", "0"},      {"surface.softness", "0"},  {"surface.light", "-1,0,1"},
                               {"camera.fov", "1"},         {"surface.metalness", "0"}};

constexpr ivec2 square(200);

/// The brightness of `matt` at an angle to the light, with the 3% that is gloss.
double lambert(double degrees) { return 0.8 * std::sqrt(1.03 * std::cos(degrees * std::numbers::pi / 180)); }

}  // namespace

TEST_CASE("a flat surface fills the frame and is lit by the cosine of the light's angle") {
  const Studio studio;
  const Frame frame = studio.render(square, matt);
  CHECK(frame.at(0, 0) == Approx(lambert(45)).margin(0.02));
  CHECK(frame.at(199, 199) == Approx(lambert(45)).margin(0.02));
  CHECK(studio.render(square, matt + Keys{{"surface.light", "0,1.732,1"}}).mean() == Approx(lambert(60)).margin(0.02));
}

TEST_CASE("a block's shadow is as long as the block is high, under a light at 45 degrees") {
  Studio studio;
  studio.addQuad({-0.6, -0.5, 0.8}, {0, 0.5, 0.8});
  const Frame frame = studio.render(square, matt);
  // 0.8 x 0.25 frame heights is 40 pixels.
  CHECK(frame.at(70, 100) == Approx(lambert(45)).margin(0.02));
  CHECK(frame.at(135, 100) < 0.15);
  CHECK(frame.at(145, 100) == Approx(lambert(45)).margin(0.02));
  CHECK(frame.at(30, 100) == Approx(lambert(45)).margin(0.02));
  CHECK(studio.render(square, matt + Keys{{"surface.shadow", "0"}}).at(120, 100) == Approx(lambert(45)).margin(0.02));
  CHECK(studio.render(square, matt + Keys{{"depth.strength", "0.5"}}).at(125, 100) == Approx(lambert(45)).margin(0.02));
  // Draped cloth slopes up to the block, and so faces the light.
  CHECK(studio.render(square, matt + Keys{{"surface.drape", "0.12"}}).at(30, 100) > lambert(45) + 0.05);
}

TEST_CASE("a block hides its own shadow from an eye at the light") {
  Studio studio;
  studio.addQuad({-0.6, -0.5, 0.8}, {0, 0.5, 0.8});
  const auto darkest = [&](const char* yaw) {
    const Frame frame = studio.render(square, matt + Keys{{"camera.yaw", yaw}});
    float least = 1;
    for (int x = 0; x < square.x; ++x) least = std::min(least, frame.at(x, 100));
    return least;
  };
  CHECK(darkest("-55") > 0.5);
  CHECK(darkest("20") < 0.15);
}

TEST_CASE("the background shows above the surface's horizon") {
  const Frame frame =
      Studio().render(square, plain + Keys{{"look", "surface"}, {"camera.pitch", "-85"}, {"background", "#00f"}});
  CHECK(frame.at(100, 20, 0) == 0);
  CHECK(frame.at(100, 20, 2) == 1);
  CHECK(frame.at(100, 180, 0) > 0.3);
}

TEST_CASE("a surface is the same in tiles and at any size") {
  Studio studio;
  studio.addQuad({-0.6, -0.5, 0.3}, {0.4, 0.5, 0.9});
  const Keys keys{{"look", "surface"}, {"camera.pitch", "-50"}, {"camera.yaw", "20"}};
  const Frame large = studio.render({720, 720}, keys);
  const Frame small = studio.render({180, 180}, keys);
  CHECK(largestDifference(large, studio.render({720, 720}, keys + Keys{{"output.tile", "200"}})) < 1.01);
  CHECK(largestDifference(small, studio.render({180, 180}, keys + Keys{{"output.tile", "64"}})) < 1.01);
  CHECK(psnr(large.shrunk(4), small) > 35);
}
