#include <random>

#include "regress/difference.hpp"
#include "regress/pictures.hpp"

namespace depthline {
namespace {

constexpr int width = 640;
constexpr int height = 360;

bool passes(const WideImage& reference, const WideImage& actual) { return Difference(reference, actual, {}).passes(); }

uint16_t* pixelAt(WideImage& image, int x, int y) { return &image.rgba[size_t{4} * (y * image.width + x)]; }

/// Each pixel is the one of `source` at the place that `where` gives.
template <class Where>
WideImage sampled(WideImage source, Where where) {
  WideImage image{width, height, false, std::vector<uint16_t>(size_t{4} * width * height)};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const ivec2 from = glm::min(where(ivec2(x, y)), ivec2(source.width, source.height) - 1);
      std::copy_n(pixelAt(source, from.x, from.y), 4, pixelAt(image, x, y));
    }
  }
  return image;
}

}  // namespace

TEST_CASE("the default tolerance passes rounding, and fails small faults in bright lines and in faint ones") {
  const std::string colors = GENERATE(R"(["#1c2f3a", "#a85a40", "#ffe2b8"])", R"(["#131313", "#1c1c1c"])");
  CAPTURE(colors);
  const Desk desk;
  desk.write("s.json", R"({"output": {"width": 640, "height": 360}, "background": "#101010", "post": [],
      "noise": {"amplitude": 0}, "camera": {"pitch": 0}, "model": {"morphs": {"jawOpen": 0.3}},
      "lines": {"count": 90, "width": 4, "colors": )" +
                           colors + "}}");
  const auto render = [&](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"s.json", "--device", "cpu"});
    return decodeWideImage(readFile(desk.render("out.png", flags)));
  };
  const WideImage reference = render({});

  WideImage rounded = reference;
  std::mt19937 random(1);
  for (size_t i = 0; i < rounded.rgba.size(); ++i) {
    const int level = rounded.rgba[i] / 257 + static_cast<int>(random() % 5) - 2;
    if (i % 4 != 3) rounded.rgba[i] = 257 * std::clamp(level, 0, 255);
  }
  CHECK(passes(reference, rounded));

  // Lines are 4 pixels apart, and the face does not reach the top of the frame.
  WideImage lineMissing = reference;
  for (uint16_t* pixel = pixelAt(lineMissing, 0, 4); pixel != pixelAt(lineMissing, 0, 8); pixel += 4) {
    std::fill_n(pixel, 3, 0x1010);
  }
  CHECK(!passes(reference, lineMissing));
  CHECK(!passes(reference, sampled(reference, [](ivec2 place) { return place + ivec2(0, 1); })));
  CHECK(!passes(reference, sampled(reference, [](ivec2 place) { return place + ivec2(1, 0); })));
  CHECK(!passes(reference, render({"--set", "lines.width=4.4"})));
  CHECK(!passes(reference, render({"--set", "model.morphs.jawOpen=0.35"})));
  const WideImage aliased = sampled(render({"--size", "1920x1080"}), [](ivec2 place) { return 3 * place + 1; });
  CHECK(!passes(reference, aliased));
}

}  // namespace depthline
