#include <sstream>

#include "core/math.hpp"
#include "core/text.hpp"
#include "program.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

std::vector<std::vector<vec2>> strokesOf(const Path& file) {
  std::vector<std::vector<vec2>> strokes;
  const std::string svg = readFile(file);
  for (const std::string_view line : split(svg, '\n')) {
    if (!line.starts_with("<polyline")) continue;
    std::istringstream numbers{std::string(split(line, '"')[1])};
    strokes.emplace_back();
    char comma = 0;
    for (vec2 point; numbers >> point.x >> comma >> point.y;) strokes.back().push_back(point);
  }
  return strokes;
}

}  // namespace

TEST_CASE("the SVG, as rsvg-convert draws it, lies on the picture's lines, with the same parts hidden") {
  const Desk desk;
  desk.write("scene.json", R"({"output": {"width": 800, "height": 600}, "plot": {"paper": [200, 150], "margin": 0},
      "lines": {"count": 40, "width": 6, "colors": "#fff", "occlusion": true, "displacement": 0.4},
      "camera": {"pitch": -40, "yaw": 15}, "background": "#000", "post": []})");
  const Samples picture = decodePng(desk.render("lines.png", {"scene.json"}));
  const Samples unhidden = decodePng(desk.render("all.png", {"scene.json", "--set", "lines.occlusion=false"}));
  const Path svg = desk.render("lines.svg", {"scene.json"});
  REQUIRE(std::system(fmt::format("rsvg-convert -w 800 -h 600 -b black '{0}' -o '{0}.png'", svg.string()).c_str()) ==
          0);
  const Samples drawn = decodePng(svg.string() + ".png");

  const auto astray = [&](const Samples& other) {
    int count = 0;
    for (int i = 0; i < 800 * 600; ++i) {
      count += std::abs(drawn.values[i * drawn.channels] - other.values[i * other.channels]) > 128 ? 1 : 0;
    }
    return count;
  };
  // Only the round ends of strokes differ.
  CHECK(astray(picture) < 300);
  CHECK(astray(unhidden) > 1000);
}

TEST_CASE("a flat sheet is one straight stroke a line, back and forth across A4") {
  const Desk desk;
  const Path svg = desk.render("flat.svg", {"--set", "depth.strength=0", "--set", "noise.amplitude=0", "--set",
                                            "camera.pitch=0", "--set", "lines.count=10", "--size", "267x100"});
  CHECK_THAT(readFile(svg), mentions(R"(width="297mm" height="210mm")"));
  const auto strokes = strokesOf(svg);
  REQUIRE(strokes.size() == 10);
  for (size_t i = 0; i < strokes.size(); ++i) {
    const float y = 60 + 10 * static_cast<float>(i);
    REQUIRE(strokes[i].size() == 2);
    CHECK(glm::distance(strokes[i][i % 2], vec2(15, y)) < 0.002);
    CHECK(glm::distance(strokes[i][1 - i % 2], vec2(282, y)) < 0.002);
  }
}

TEST_CASE("each pen is one layer, and a tone can be left out") {
  const Desk desk;
  const std::string svg = readFile(desk.render("a.svg", {"--set", R"(plot.pens=["none", "#f00", "#00f", "#f00"])"}));
  CHECK_THAT(
      svg, mentions(R"(inkscape:label="1 #ff0000")") && mentions(R"(inkscape:label="2 #0000ff")") && !mentions("pen3"));
  for (const auto& stroke : strokesOf(desk / "a.svg")) REQUIRE(std::abs(stroke[0].x - 148.5) < 50);
}

TEST_CASE("a sequence of plots resumes, and other looks are refused") {
  const Desk desk;
  desk.render("%d.svg", {"--frames", "0-1"});
  CHECK_THAT(desk.run({"render", "--frames", "0-2", "--resume", "-o", "%d.svg"}).errors, mentions("1 frame of"));
  CHECK_THAT(desk.run({"render", "--set", "look=model", "-o", "a.svg"}).errors, mentions("SVG takes only lines"));
}
