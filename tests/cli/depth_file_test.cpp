#include "program.hpp"
#include "support/catch.hpp"

using namespace depthline;

TEST_CASE("a depth video gives the film its length, and a frame alone equals that frame of the run") {
  const Desk desk;
  desk.write("pushing.json", R"({"duration": 0.4, "output": {"width": 64, "height": 36},
                                 "depth": {"strength": {"keys": [[0, 0], [0.4, 1]]}}})");
  desk.render("source.mp4", {"pushing.json"});
  desk.write("unused.glb", "no model");
  desk.write("scene.json", R"({"output": {"width": 64, "height": 36}, "depth": {"path": "source.mp4"},
                               "model": {"path": "unused.glb"},
                               "post": [{"type": "motion_blur", "samples": 2}, {"type": "afterimage", "damp": 0.5}]})");
  desk.render("run/%02d.png", {"scene.json"});
  CHECK(std::filesystem::exists(desk / "run/11.png"));
  CHECK_FALSE(std::filesystem::exists(desk / "run/12.png"));
  const auto alone = decodePng(desk.render("alone.png", {"scene.json", "--frames", "10-10"})).values;
  CHECK(alone == decodePng(desk / "run/10.png").values);
  CHECK(alone != decodePng(desk / "run/01.png").values);
}

TEST_CASE("the depth look's own output is read back unchanged") {
  const Desk desk;
  const Path first = desk.render("first.png", {"--size", "96x54", "--set", "look=depth"});
  const Path second =
      desk.render("second.png", {"--size", "96x54", "--set", "look=depth", "--set", "depth.path=first.png"});
  CHECK(readFile(first) == readFile(second));
}

TEST_CASE("a depth file that is no picture is refused by name") {
  const Desk desk;
  desk.write("words.png", "no picture");
  const Outcome outcome = desk.run({"render", "-o", "out.png", "--set", "depth.path=words.png"});
  CHECK(outcome.status == 2);
  CHECK(outcome.errors.find("depth.path") != std::string::npos);
  CHECK(outcome.errors.find("words.png") != std::string::npos);
}
