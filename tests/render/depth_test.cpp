#include <glm/ext/matrix_transform.hpp>

#include "studio.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"

using namespace depthline;

TEST_CASE("a slope has its depth at pixel centres, the right way up") {
  Studio studio;
  studio.addQuad({-1, 0, 0}, {1, 1, 1});
  const Frame frame = studio.depth({50, 50});
  for (int x = 0; x < 50; ++x) {
    CHECK(frame.at(x, 24) == Approx((x + 0.5) / 50).margin(2e-5));
    CHECK(frame.at(x, 25) == 0);
  }
  CHECK(largestDifference(frame, studio.depth({50, 50}, {{"output.tile", "16"}})) < 0.01);
}

TEST_CASE("depth is linear in distance under perspective") {
  Studio studio;
  studio.lens = {.position = {0, 0, 10}, .near = 0.001F, .far = 40, .fov = 90};
  studio.addQuad({-5, -5, 0}, {5, 5, 0});
  const Frame frame = studio.depth({40, 40});
  CHECK(frame.at(10, 10) == Approx(0.75).margin(1e-4));
  CHECK(frame.mean() == Approx(0.75 / 4).margin(1e-4));
}

TEST_CASE("back faces are culled unless double-sided, and a mirror image keeps its front") {
  Studio studio;
  Surface& quad = studio.addQuad({-1, -1, 0.5}, {1, 1, 0.5});
  studio.pose[0].transform = glm::scale(mat4(1), {-1, 1, 1});
  CHECK(studio.depth({8, 8}).mean() == Approx(0.5).margin(1e-4));
  std::ranges::reverse(quad.indices);
  CHECK(studio.depth({8, 8}).mean() == 0);
  quad.material.doubleSided = true;
  CHECK(studio.depth({8, 8}).mean() == Approx(0.5).margin(1e-4));
}

TEST_CASE("a cut-out shows what is behind it") {
  Studio studio;
  studio.addQuad({-1, -1, 0.25}, {1, 1, 0.25});
  Surface& front = studio.addQuad({-1, -1, 0.75}, {1, 1, 0.75});
  front.material.cutoff = 0.5F;
  SECTION("by vertex alpha") { front.colors = {vec4(0), vec4(1), vec4(1), vec4(0)}; }
  SECTION("by texture") {
    const std::string png = pngOf(2, 1, {"\0\0\0\0\0\0\0\xff", 8});
    front.material.texture = std::make_shared<Texture>(Texture{"half", png, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE});
  }
  const Frame frame = studio.depth({8, 8});
  CHECK(frame.at(3, 4) == Approx(0.25).margin(1e-4));
  CHECK(frame.at(4, 4) == Approx(0.75).margin(1e-4));
}

TEST_CASE("depth is shaped by range, inversion and curve") {
  Studio studio;
  studio.addQuad({-1, -1, 0.3}, {1, 1, 0.3});
  const Keys keys{{"depth.range", "0.2,0.6"}, {"depth.invert", "true"}, {"depth.curve", "square"}};
  CHECK(studio.depth({4, 4}, keys).mean() == Approx(0.75 * 0.75).margin(1e-4));
}

TEST_CASE("a blurred edge follows the normal distribution") {
  Studio studio;
  studio.addQuad({0, -1, 0.8}, {1, 1, 0.8});
  const Frame frame = studio.depth({108, 108}, {{"depth.blur", "105"}});
  CHECK(frame.at(64, 54) == Approx(0.8 * 0.841).margin(0.01));
  CHECK(frame.at(43, 54) == Approx(0.8 * 0.159).margin(0.01));
}
