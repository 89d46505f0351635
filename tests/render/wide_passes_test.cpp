#include "core/error.hpp"
#include "studio.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace depthline;

namespace {

/// One white line, 4 pixels wide at 1080 high, through the middle.
Frame line(const std::string& passes, ivec2 size, const Keys& keys = {}, double time = 0) {
  return Studio().render(size, plain + Keys{{"lines.count", "1"}, {"lines.width", "4"}, {"post", passes}} + keys,
                         PixelFormat::Rgb16, time);
}

/// Black at the left and white at the right, or from the top down.
Frame ramp(const std::string& passes, ivec2 size, int angle = 90, double time = 0) {
  return flat(fmt::format(R"({{"type": "linear", "colors": ["#000", "#fff"], "angle": {}}})", angle), passes, size,
              time);
}

std::string shaderPass(const Scratch& folder, const std::string& glsl, const std::string& keys = "") {
  return fmt::format(R"([{{"type": "shader", "path": "{}" {}}}])", folder.write("mine.glsl", glsl).string(), keys);
}

}  // namespace

TEST_CASE("a blurred line keeps its light and has the sigma asked for") {
  const double sigma = GENERATE(1.5, 4.0, 6.0, 60.0);
  const Frame frame = line(fmt::format(R"([{{"type": "blur", "radius": {}}}])", sigma), {32, 1080});
  double light = 0;
  double spread = 0;
  for (int y = 0; y < 1080; ++y) {
    light += frame.at(16, y);
    spread += frame.at(16, y) * std::pow(y - 539.5, 2);
  }
  CHECK(light == Approx(4).epsilon(0.01));
  CHECK(std::sqrt(spread / light - 1.25) == Approx(sigma).epsilon(0.05));
}

TEST_CASE("chromatic aberration moves red out and blue in") {
  const Frame frame = ramp(R"([{"type": "chromatic_aberration", "amount": 54}])", {400, 300});
  const float shift = 0.8F * 15 * (300.5F - 200) / 200;
  CHECK(glm::distance(400.F * frame.color(300, 150), vec3(300.5F - shift, 300.5F, 300.5F + shift)) < 0.05);
}

TEST_CASE("pixelate makes flat squares of the mean colour") {
  const Frame frame = ramp(R"([{"type": "pixelate", "size": 108}])", {200, 100});
  CHECK(frame.at(110, 50) == frame.at(119, 59));
  CHECK(frame.at(110, 50) == Approx(115 / 200.0).margin(2e-3));
  CHECK(frame.at(120, 50) == Approx(125 / 200.0).margin(2e-3));
}

TEST_CASE("halftone dots are full strength and keep the mean") {
  const int level = GENERATE(0, 0x33, 0x99, 0xee, 0xff);
  const std::string dots = GENERATE("light", "ink");
  const Frame frame = flat(fmt::format("#{0:02x}{0:02x}{0:02x}", level),
                           R"([{"type": "halftone", "size": 108, "angle": 0, "dots": ")" + dots + "\"}]", {200, 200});
  CHECK(frame.mean() == Approx(level / 255.0).margin(0.03));
  if (level % 0xff != 0) CHECK(frame.at(110, 110) == Approx(dots == "light" ? 1 : 0).margin(1e-3));
}

TEST_CASE("a glitch spares the start, and bursts every 2 to 4 seconds for a fifth of the time") {
  const Frame clean = ramp("[]", {32, 18});
  std::vector<int> starts;
  int spoiled = 0;
  bool before = false;
  for (int i = 0; i < 150; ++i) {
    const bool now = ramp(R"([{"type": "glitch"}])", {32, 18}, 90, i / 10.0).values != clean.values;
    if (now && !before) starts.push_back(i);
    spoiled += now ? 1 : 0;
    before = now;
  }
  REQUIRE(starts.size() == 5);
  CHECK(starts[0] >= 15);
  for (size_t i = 1; i < starts.size(); ++i) CHECK(std::abs(starts[i] - starts[i - 1] - 30) <= 10);
  CHECK(spoiled == Approx(30).margin(5));
  CHECK(ramp(R"([{"type": "glitch", "wild": true}])", {32, 18}).values != clean.values);
}

TEST_CASE("an afterimage loses its share each frame, and ends below a tenth") {
  const auto after = [](int frames) {
    return flat(R"({"keys": [[0, "#fff"], [1.01, "#000", "step"]]})", R"([{"type": "afterimage"}])", {4, 4},
                1 + frames / 30.0)
        .mean();
  };
  CHECK(after(10) == Approx(std::pow(0.96, 10)).margin(1e-4));
  CHECK(after(57) == Approx(std::pow(0.96, 57)).margin(1e-4));
  CHECK(after(58) == 0);
}

TEST_CASE("motion blur is the mean over the open shutter") {
  const char* blur = R"([{"type": "motion_blur", "samples": 8, "shutter": 1.2}])";
  CHECK(flat(R"({"keys": [[0, "#000"], [1.01, "#fff", "step"]]})", blur, {4, 4}, 1).mean() ==
        Approx(0.25).margin(1e-4));
}

TEST_CASE("fused and unfused chains agree within rounding") {
  std::string fused = "[";
  std::string unfused = "[";
  for (const char* pass : {R"("hue", "angle": 50)", R"("bloom")", R"("contrast", "amount": 1.2)", R"("vignette")",
                           R"("saturation", "amount": 0.7)", R"("grain")", R"("scanlines")", R"("tone_map")"}) {
    fused += fmt::format(R"({{"type": {}}},)", pass);
    unfused += fmt::format(R"({{"type": {}}}, {{"type": "chromatic_aberration", "amount": 1e-9}},)", pass);
  }
  fused.back() = unfused.back() = ']';
  CHECK(largestDifference(Studio().render({48, 720}, {{"post", fused}}),
                          Studio().render({48, 720}, {{"post", unfused}})) < 1.01);
}

TEST_CASE("more passes than a shader has textures run in order") {
  std::string passes = "[";
  for (int i = 0; i < 40; ++i) passes += R"({"type": "brightness", "amount": 0.02},)";
  passes.back() = ']';
  CHECK(flat("#000", passes).mean() == Approx(0.8).margin(1e-4));
}

TEST_CASE("tiles leave no seam in passes that read other pixels") {
  const std::string passes = GENERATE(
      R"([{"type": "glitch", "wild": true}, {"type": "bloom"}, {"type": "chromatic_aberration", "amount": 20}])",
      R"([{"type": "blur", "radius": 4}, {"type": "layer", "passes": [{"type": "blur", "radius": 40}]}])",
      R"([{"type": "halftone", "size": 16}, {"type": "afterimage", "damp": 0.2}, {"type": "pixelate", "size": 9}])");
  Studio studio;
  studio.addQuad({-0.1, -0.5, 0.4}, {0.1, 0.5, 0.9});
  const Keys keys{{"post", passes}, {"background", R"({"type": "pulse"})"}};
  const auto render = [&](const Keys& more) { return studio.render({150, 802}, keys + more, PixelFormat::Rgb8, 0.1); };
  CHECK(largestDifference(render({}), render({{"output.tile", "100"}})) < 1.01);
}

TEST_CASE("a ShaderPass fragment reads the picture from the bottom left, with animated uniforms") {
  const Scratch folder;
  const std::string pass = shaderPass(folder, R"(
      precision mediump float;
      uniform sampler2D tDiffuse;
      uniform float amount;
      uniform vec3 tint;
      varying vec2 vUv;
      void main() {
        vec4 sample = texture2D(tDiffuse, vec2(.5, .25));
        gl_FragColor = vec4(sample.r, vUv.y * tint.g, amount, 0);
      })",
                                      R"(, "uniforms": {"amount": {"keys": [[0, 0], [4, 1]]}, "tint": "#0f0"})");
  CHECK(glm::distance(ramp(pass, {10, 10}, 180, 1).color(3, 0), vec3(0.75, 0.95, 0.25)) < 1e-3);
}

TEST_CASE("a Shadertoy shader has its size, time, frame and the depth") {
  const Scratch folder;
  const std::string pass = shaderPass(folder, R"(
      void mainImage(out vec4 color, in vec2 pixel) {  // Not main
        color = vec4(texture(iChannel1, pixel / iResolution.xy).g, iTime / 10., float(iFrame) / 100., 1);
      })");
  Studio studio;
  studio.addQuad({-1, 0, 0.6}, {0, 1, 0.6});
  const Frame frame = studio.render({20, 20}, {{"post", pass}}, PixelFormat::Rgb16, 2);
  CHECK(glm::distance(frame.color(4, 4), vec3(0.6, 0.2, 0.6)) < 1e-3);
  CHECK(frame.at(4, 15) == 0);
}

TEST_CASE("what a shader is not given is zero, whatever was drawn before") {
  const Scratch folder;
  const std::string glsl = R"(
      uniform float amount;
      void mainImage(out vec4 color, in vec2 pixel) { color = vec4(amount, texture(iChannel2, vec2(.5)).gb, 1); })";
  const std::string earlier = R"([{"type": "blur"}])";
  CHECK(flat("#fff", earlier).mean() == Approx(1));
  CHECK(flat("#fff", shaderPass(folder, glsl, R"(, "uniforms": {"amount": 1})")).color(0, 0) == vec3(1, 0, 0));
  CHECK(flat("#fff", shaderPass(folder, glsl)).color(0, 0) == vec3(0));
}

TEST_CASE("mistakes in a shader name the user's file and line") {
  const Scratch folder;
  CHECK_THROWS_WITH(flat("#000", shaderPass(folder, "#version 300 es\r\n\r\nvoid main() { gl_FragColor = oops; }")),
                    mentions("mine.glsl:3: error"));
  CHECK_THROWS_WITH(
      flat("#000", shaderPass(folder, "uniform float gain; void main() {}", R"(, "uniforms": {"gian": 1})")),
      mentions(R"(did you mean "gain")"));
  CHECK_THROWS_AS(flat("#000", shaderPass(folder, "")), InputError);
}

TEST_CASE("a small frame is the large one scaled down, also through passes that resample") {
  Studio studio;
  studio.addQuad({-0.1, -0.5, 0.4}, {0.1, 0.5, 0.9});
  const Keys keys{{"post", fmt::format(R"([{{"type": "bloom"}}, {{"type": "{}"}}])",
                                       GENERATE("chromatic_aberration", "halftone"))}};
  CHECK(psnr(studio.render({300, 1080}, keys).shrunk(3), studio.render({100, 360}, keys)) > 35);
}
