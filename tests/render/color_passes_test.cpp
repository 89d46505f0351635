#include "core/error.hpp"
#include "studio.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

/// How far from `expected` the pass leaves (0.2, 0.4, 0.8).
float missOf(const std::string& pass, vec3 expected) {
  return glm::distance(flat("#3366cc", "[{" + pass + "}]", {4, 4}).color(1, 1), expected);
}

const vec3 given(0.2, 0.4, 0.8);
const float grey = 0.2126F * 0.2F + 0.7152F * 0.4F + 0.0722F * 0.8F;

std::string lutPass(const Path& path) { return fmt::format(R"("type": "lut", "path": "{}")", path.string()); }

}  // namespace

TEST_CASE("adjustments are neutral by default") {
  const char* passes = R"([{"type": "contrast"}, {"type": "brightness"}, {"type": "saturation"}, {"type": "hue"},
                           {"type": "temperature"}, {"type": "color_balance"}, {"type": "levels"}])";
  CHECK(glm::distance(flat("#3366cc", passes).color(3, 3), given) < 1e-3);
}

TEST_CASE("each colour pass follows its formula") {
  CHECK(missOf(R"("type": "luminosity")", vec3(grey)) < 1e-3);
  CHECK(missOf(R"("type": "brightness", "gain": 0.5, "amount": 0.1)", {0.2, 0.3, 0.5}) < 1e-3);
  CHECK(missOf(R"("type": "saturation", "amount": 0.5)", (given + grey) / 2.F) < 1e-3);
  CHECK(missOf(R"("type": "hue", "angle": 120)", {0.8, 0.2, 0.4}) < 1e-3);
  CHECK(missOf(R"("type": "levels", "from": [0.3, 0.8], "gamma": 0.5, "to": [0.1, 0.6])", {0.1, 0.12, 0.6}) < 1e-3);
  CHECK(missOf(R"("type": "color_balance", "shadows": [0.5, 0, 0], "midtones": [0, 0.1, 0], "highlights": [0, 0, 1])",
               given + vec3(0.5 * (1 - 2 * grey), 0.1 * 2 * grey, 0)) < 1e-3);
  CHECK(missOf(R"("type": "tone_map", "curve": "reinhard", "exposure": 4)",
               glm::sqrt(4.F * given * given / (1.F + 4.F * given * given))) < 1e-3);
}

TEST_CASE("temperature warms a grey and keeps its luminance") {
  const vec3 color = flat("#808080", R"([{"type": "temperature", "amount": 0.5}])").color(0, 0);
  CHECK(color.r / color.b == Approx(std::sqrt(2)).margin(1e-3));
  CHECK(glm::dot(color, vec3(0.2126, 0.7152, 0.0722)) == Approx(128 / 255.0).margin(1e-3));
}

TEST_CASE("a layer blends what its passes made with what they were given") {
  const auto layer = [](const std::string& keys) {
    return R"("type": "layer", "passes": [{"type": "brightness", "gain": 0, "amount": 0.5}], )" + keys;
  };
  CHECK(missOf(layer(R"("opacity": 0.2)"), given + 0.1F) < 1e-3);
  CHECK(missOf(layer(R"("blend": "multiply")"), given / 2.F) < 1e-3);
  CHECK(missOf(layer(R"("blend": "screen")"), given / 2.F + 0.5F) < 1e-3);
  CHECK(missOf(layer(R"("blend": "overlay")"), given) < 1e-3);
  CHECK(missOf(layer(R"("blend": "difference")"), {0.3, 0.1, 0.3}) < 1e-3);
  CHECK(missOf(R"("type": "layer", "blend": "darken", "passes": [{"type": "hue", "angle": 120}, {"type": "blur"},
                  {"type": "layer", "blend": "multiply", "passes": [{"type": "pixelate"}]}])",
               {0.2, 0.04, 0.16}) < 2e-3);
}

TEST_CASE("a look-up table may be 1D, 3D or both, as Windows saves it") {
  const Scratch folder;
  const std::string curves = "0 1 0\r\n1 0 0.5\r\n";
  std::string lattice;
  for (int i = 0; i < 27; ++i) lattice += fmt::format("{} {} {}\r\n", i / 9 % 3 / 2.0, i % 3 / 2.0, i / 3 % 3 / 2.0);
  const auto file = [&](const std::string& text) {
    return folder.write("a.cube", "\xEF\xBB\xBFTITLE \"a\"\r\n# b\r\n" + text);
  };
  CHECK(missOf(lutPass(file("LUT_1D_SIZE 2\r\n" + curves)), {0.2, 0.6, 0.4}) < 1e-3);
  CHECK(missOf(lutPass(file("LUT_1D_SIZE 2\r\nDOMAIN_MAX 2 2 2\r\n" + curves)), {0.1, 0.8, 0.2}) < 1e-3);
  CHECK(missOf(lutPass(file("LUT_3D_SIZE 3\r\n" + lattice)), {0.8, 0.2, 0.4}) < 1e-3);
  CHECK(missOf(lutPass(file("LUT_1D_SIZE 2\r\nLUT_3D_SIZE 3\r\n" + curves + lattice)), {0.4, 0.2, 0.6}) < 1e-3);

  CHECK_THROWS_WITH(missOf(lutPass(file("LUT_3D_SIZE 4\n" + lattice)), {}), mentions("a.cube: found 27 rows"));
  CHECK_THROWS_WITH(missOf(lutPass(file("LUT_1D_SIZE 2\n0 0,5 1\n")), {}), mentions("line 4"));
  CHECK_THROWS_WITH(missOf(lutPass(file("LUT_3D_SIZE 9999\n")), {}), mentions("expected 2 to 129"));
}

TEST_CASE("grain keeps the mean, has the spread of its amount, and is new in each frame") {
  const char* grain = R"([{"type": "grain", "amount": 0.3, "size": 1}])";
  const Frame frame = flat("#888", grain, {32, 1080});
  CHECK(frame.mean() == Approx(0x88 / 255.0).margin(2e-3));
  CHECK(psnr(frame, flat("#888", "[]", {32, 1080})) == Approx(-10 * std::log10(0.09 / 6)).margin(0.2));
  CHECK(frame.values == flat("#888", grain, {32, 1080}).values);
  CHECK(frame.values != flat("#888", grain, {32, 1080}, 1.0 / 30).values);
}

TEST_CASE("scanlines take half their amount at any size, and have their count") {
  const char* scanlines = R"([{"type": "scanlines", "amount": 0.6, "count": 10}])";
  const Frame frame = flat("#fff", scanlines, {4, 1000});
  CHECK(frame.at(0, 300) == Approx(0.4).margin(1e-3));
  CHECK(frame.at(0, 350) == Approx(1).margin(1e-3));
  CHECK(flat("#fff", scanlines, {4, 7}).mean() == Approx(0.7).margin(1e-3));
}
