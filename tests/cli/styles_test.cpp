#include "core/resources.hpp"
#include "program.hpp"
#include "support/catch.hpp"

using namespace depthline;

TEST_CASE("with every effect that has a past, frame 100 alone equals frame 100 of the whole run") {
  const Desk desk;
  desk.render("depth.mkv", {"--set", "look=depth", "--size", "64x64", "--set", "duration=3.5", "--set",
                            R"(model.rotation={"wave": "sine", "from": [0, -40, 0], "to": [0, 40, 0], "period": 1})"});
  desk.write("scene.json", R"({"output": {"width": 48, "height": 64}, "depth": {"path": "depth.mkv"},
      "lines": {"count": 20, "width": 20}, "post": [{"type": "motion_blur", "samples": 2},
      {"type": "glitch", "every": 0.5}, {"type": "grain"}, {"type": "afterimage"}]})");
  desk.render("%d.png", {"scene.json", "--frames", "0-100"});
  CHECK(decodePng(desk.render("alone.png", {"scene.json", "--frames", "100"})) == decodePng(desk / "100.png"));
  CHECK(decodePng(desk / "99.png") != decodePng(desk / "100.png"));
}

TEST_CASE("every preset in small tiles is within a level of its whole frame") {
  const Desk desk;
  for (const std::string& preset : resourcesIn("configs")) {
    std::vector<std::string> flags{"--set", "extends=" + preset, "--size", "322x242", "--time", "2"};
    const Samples whole = decodePng(desk.render("whole.png", flags));
    flags.insert(flags.end(), {"--set", "output.tile=64"});
    const Samples tiled = decodePng(desk.render("tiled.png", flags));
    int largest = 0;
    for (size_t i = 0; i < whole.values.size(); ++i)
      largest = std::max(largest, std::abs(whole.values[i] - tiled.values[i]));
    INFO(preset);
    CHECK(largest <= 1);
  }
}

TEST_CASE("frames drawn by a pair of renderers are those of one, in order") {
  const Desk desk;
  const std::vector<std::string> flags{"--say", "Two of us.",   "--size", "64x48",
                                       "--set", "duration=1.2", "--set",  "captions=true"};
  std::vector<std::string> alone = flags;
  alone.emplace_back("--stats");
  const bool same = readFile(desk.render("pair.y4m", flags)) == readFile(desk.render("one.y4m", alone));
  CHECK(same);
}
