#include "studio.hpp"
#include "support/catch.hpp"

using namespace depthline;
using glm::ivec3;

TEST_CASE("contrast pivots on one half, and values may pass 1 between passes") {
  CHECK(flat("#999", R"([{"type": "contrast", "amount": 2}])").mean() == Approx(0.7).margin(1e-4));
  const char* andBack = R"([{"type": "contrast", "amount": 10}, {"type": "contrast", "amount": 0.1}])";
  CHECK(flat("#999", andBack).mean() == Approx(0.6).margin(1e-4));
}

TEST_CASE("a vignette falls off with the square of the distance, in the order written") {
  const Frame frame =
      flat("#fff", R"([{"type": "vignette", "amount": 0.8}, {"type": "contrast", "amount": 0.5}])", {10, 10});
  CHECK(frame.at(0, 0) == Approx(0.25 + 0.5 * (1 - 1.6 * 2 * 0.45 * 0.45)).margin(1e-4));
  CHECK(frame.at(5, 4) == Approx(0.25 + 0.5 * (1 - 1.6 * 2 * 0.05 * 0.05)).margin(1e-4));
}

TEST_CASE("bloom adds nine times its strength to a flat frame above the threshold") {
  const ivec2 size = GENERATE(ivec2(1, 1), ivec2(30, 500), ivec2(32, 1080));
  CHECK(flat("#666", R"([{"type": "bloom", "strength": 0.1, "threshold": 0.3}])", size).mean() ==
        Approx(0.76).margin(1e-3));
  CHECK(flat("#666", R"([{"type": "bloom", "strength": 0.1, "threshold": 0.5}])", size).mean() ==
        Approx(0.4).margin(1e-4));
}

TEST_CASE("the glow of a line is the sum of five Gaussians") {
  const Keys keys{{"lines.count", "1"},
                  {"lines.width", "4"},
                  {"post", R"([{"type": "bloom", "strength": 1, "radius": 0, "threshold": 0.1}])"}};
  const Frame frame = Studio().render({64, 1080}, plain + keys, PixelFormat::Rgb16);
  for (const int distance : {24, 60, 150, 300}) {
    double expected = 0;
    double weight = 1;
    for (const double sigma : {4.0, 13.9, 39.9, 104.0, 256.0}) {
      expected += 3 * weight * 4 * std::exp(-std::pow((distance + 0.5) / sigma, 2) / 2) / (sigma * 2.5066);
      weight -= 0.2;
    }
    CHECK(frame.at(32, 540 + distance) == Approx(expected).epsilon(0.15));
    CHECK(frame.at(32, 539 - distance) == Approx(expected).epsilon(0.15));
  }
}

TEST_CASE("an overlay lies over the passes, to the pixel, in any tile") {
  const auto sprite = [](ivec2 origin, std::array<uint8_t, 4> color) {
    auto made = std::make_shared<Sprite>(Sprite{origin, {21, 9}});
    for (int i = 0; i < 21 * 9 * 4; ++i) made->rgba.push_back(color[i % 4]);
    return made;
  };
  Studio studio;
  studio.overlay = {{sprite({-3, 13}, {255, 0, 0, 255})}, {sprite({10, 15}, {0, 0, 255, 255}), 0.4F}};
  const Keys keys{{"lines.width", "0"}, {"background", "#0f0"}, {"post", R"([{"type": "contrast", "amount": 0.2}])"}};
  const Frame frame = studio.render({40, 30}, keys);
  const auto levels = [&](int x, int y) {
    return ivec3(255.F * vec3(frame.at(x, y), frame.at(x, y, 1), frame.at(x, y, 2)) + 0.5F);
  };
  CHECK(levels(0, 12) == ivec3(102, 153, 102));
  CHECK(levels(0, 13) == ivec3(255, 0, 0));
  CHECK(levels(17, 15) == ivec3(153, 0, 102));
  CHECK(levels(18, 15) == ivec3(61, 92, 163));
  CHECK(frame.values == studio.render({40, 30}, keys + Keys{{"output.tile", "16"}}).values);
}
