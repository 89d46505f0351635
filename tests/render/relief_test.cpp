#include "studio.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

template <class Depth>
std::shared_ptr<const DepthMap> mapOf(ivec2 size, Depth depthAt) {
  DepthMap map{size};
  for (int i = 0; i < size.x * size.y; ++i) map.values.push_back(depthAt(i % size.x, i / size.x));
  return std::make_shared<const DepthMap>(map);
}

}  // namespace

TEST_CASE("strength multiplies depth after its curve, and at 0 the lines are flat and unlit") {
  Studio studio;
  const Keys still{{"noise.amplitude", "0"}};
  const Frame empty = studio.render({96, 54}, still);
  studio.addQuad({-1, -1, 0.6}, {1, 1, 0.6});
  CHECK(studio.depth({4, 4}, {{"depth.curve", "square"}, {"depth.strength", "0.5"}}).mean() ==
        Approx(0.18).margin(1e-4));
  CHECK(largestDifference(empty, studio.render({96, 54}, still + Keys{{"depth.strength", "0"}})) < 1.01);
}

TEST_CASE("repeated copies keep their proportions") {
  Studio studio;
  studio.addQuad({-0.5, -0.5, 0.5}, {0.5, 0.5, 0.5});
  const Frame frame = studio.depth({240, 120}, {{"depth.repeat", "3,2"}});
  for (int copy = 0; copy < 6; ++copy) {
    const ivec2 corner(copy % 3 * 80, copy / 3 * 60);
    CHECK(frame.sum({corner + ivec2(0, 30), {80, 1}}) == Approx(0.5 * 30).margin(0.2));
    CHECK(frame.sum({corner + ivec2(40, 0), {1, 60}}) == Approx(0.5 * 30).margin(0.2));
  }
}

TEST_CASE("a depth map of the frame's size keeps its 16 bits, in tiles too") {
  Studio studio;
  studio.depthMap = mapOf({40, 30}, [](int x, int y) { return static_cast<float>(30000 + x + 40 * y) / 65535; });
  for (const Keys& keys : {Keys{}, Keys{{"output.tile", "16"}}}) {
    CHECK(largestDifference(studio.depth({40, 30}, keys), Frame{{40, 30}, 1, studio.depthMap->values}) < 1e-3);
  }
}

TEST_CASE("a depth map is fitted into the frame, and its fine detail is averaged") {
  Studio studio;
  studio.depthMap = mapOf({310, 310}, [](int x, int /*y*/) { return static_cast<float>(x % 2); });
  const Frame frame = studio.depth({100, 50});
  CHECK(frame.at(24, 25) == 0);
  CHECK(frame.at(75, 25) == 0);
  for (int x = 27; x < 73; ++x) CHECK(frame.at(x, 25) == Approx(0.5).margin(0.01));
}
