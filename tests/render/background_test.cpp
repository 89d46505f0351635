#include "core/error.hpp"
#include "studio.hpp"
#include "support/catch.hpp"
#include "support/png.hpp"
#include "support/scratch.hpp"

using namespace depthline;

TEST_CASE("gradients run as in CSS") {
  const Frame linear = flat(R"({"type": "linear", "colors": ["#f00", "#0f0", "#00f"]})", "[]", {4, 10});
  CHECK(glm::distance(linear.color(0, 2), vec3(0.5, 0.5, 0)) < 1e-3);
  CHECK(glm::distance(linear.color(0, 9), vec3(0, 0.1, 0.9)) < 1e-3);
  const Frame radial = flat(R"({"type": "radial", "colors": ["#000", "#fff"], "radius": 2})", "[]", {21, 11});
  CHECK(radial.at(10 + 3, 5 + 4) == Approx(5 / 22.0).margin(1e-3));
}

TEST_CASE("a gradient of a few levels has no bands in 8 bits") {
  const Keys keys{{"lines.width", "0"}, {"background", R"({"type": "linear", "colors": ["#000", "#040404"]})"}};
  const Frame frame = Studio().render({400, 100}, plain + keys);
  for (int y = 0; y < 100; ++y)
    CHECK(255 * frame.sum({{0, y}, {400, 1}}) / 400 == Approx(0.04 * (y + 0.5)).margin(0.03));
}

TEST_CASE("an image covers the frame, or is contained in it") {
  const Scratch folder;
  const Path image = folder.write("a.png", pngOf(2, 2, {"\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\xff\xff\xff\xff", 16}));
  const auto fitted = [&](const char* fit) {
    return flat(fmt::format(R"({{"type": "image", "path": "{}", "fit": "{}", "color": "#f0f"}})", image.string(), fit),
                "[]", {80, 40});
  };
  CHECK(fitted("contain").color(10, 20) == vec3(1, 0, 1));
  CHECK(fitted("contain").color(55, 5) == vec3(0, 1, 0));
  CHECK(fitted("stretch").color(5, 35) == vec3(0, 0, 1));
  CHECK(fitted("cover").at(5, 10, 2) == Approx(10.5 / 40).margin(0.01));
}

TEST_CASE("the pulse is absent at both ends of its progress, and grows between them") {
  const auto pulse = [](double progress, double noise) {
    return flat(
        fmt::format(
            R"({{"type": "pulse", "progress": {}, "noise": {}, "grain": 0, "width": 0.2, "color": "#fff", "base": "#000"}})",
            progress, noise),
        "[]", {160, 120});
  };
  CHECK(pulse(0, 2).mean() == 0);
  CHECK(pulse(1, 2).mean() == Approx(0).margin(1e-4));
  // The front is half way to 0.2 past the corner, and the ring is brightest two fifths of its width behind that.
  CHECK(pulse(0.5, 0).at(80 + static_cast<int>((100 + 24) / 2.0 - 0.4 * 24), 60) == Approx(1).margin(0.01));
  CHECK(pulse(0.5, 0).at(80, 60) == 0);
  CHECK(psnr(pulse(0.5, 0), pulse(0.5, 1)) < 20);
}

TEST_CASE("over nothing, a half-covered edge is white and half opaque, and bloom adds alpha only where it glows") {
  const Keys keys = plain + Keys{{"background", "transparent"}, {"lines.count", "1"}, {"lines.width", "3"}};
  const Frame frame = Studio().render({8, 1080}, keys, PixelFormat::Rgba8);
  CHECK(frame.color(4, 538) == vec3(1));
  CHECK(frame.at(4, 538, 3) == Approx(0.5).margin(0.005));
  CHECK(frame.at(4, 500, 3) == 0);
  const Frame glowing = Studio().render({8, 1080}, keys + Keys{{"post", R"([{"type": "bloom"}])"}}, PixelFormat::Rgba8);
  CHECK(glowing.color(4, 530) == vec3(1));
  CHECK(glowing.at(4, 530, 3) > 0.02);
  CHECK(glowing.at(4, 0, 3) == 0);
}
