#include "studio.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

/// A frame of one colour, after the passes.
Frame flat(const std::string& color, const std::string& passes, ivec2 size = {16, 16}) {
  return Studio().render(size, {{"lines.width", "0"}, {"background", color}, {"post", passes}}, PixelFormat::Rgb16);
}

}  // namespace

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
