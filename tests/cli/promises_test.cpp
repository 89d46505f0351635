#include <csignal>

#include "program.hpp"
#include "support/catch.hpp"
#include "support/glb_builder.hpp"

using namespace depthline;

namespace {

/// A pyramid that its own animation moves sideways, while a clip raises its tip.
struct MovingScene : Desk {
  MovingScene() {
    const auto pyramid = [](GlbBuilder& file, const std::string& target) {
      return file.node(file.mesh({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {0, 0, 0.5}},
                                 {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4}, {{target, {{}, {}, {}, {}, {0, 0, 0.5}}}}));
    };
    GlbBuilder model;
    model.animation(pyramid(model, "tipOut_L"), "translation", {0, 1}, {0, 0, 0, 1, 0, 0});
    write("model.glb", model.glb());
    GlbBuilder clip;
    clip.animation(pyramid(clip, "TipOutLeft"), "weights", {0, 1}, {0, 1});
    write("clip.glb", clip.glb());
    write("scene.json", R"({"output": {"width": 160, "height": 90, "fps": 10}, "lines": {"count": 30, "width": 12},
        "model": {"path": "model.glb", "clip": "clip.glb",
                  "camera": {"position": [0, 0, 2], "target": [0, 0, 0], "near": 1, "far": 2, "height": 3}}})");
  }
};

}  // namespace

TEST_CASE("a frame is the same alone, in a range, in two tiles and on any number of threads") {
  const MovingScene desk;
  desk.render("all/%04d.png", {"scene.json"});
  CHECK(std::distance(std::filesystem::directory_iterator(desk / "all"), {}) == 10);
  const Samples seventh = decodePng(desk / "all/0007.png");
  CHECK(seventh != decodePng(desk / "all/0006.png"));

  desk.render("some/%04d.png", {"scene.json", "--frames", "6-8"});
  CHECK(seventh == decodePng(desk / "some/0007.png"));
  CHECK(seventh == decodePng(desk.render("time.png", {"scene.json", "--time", "0.7"})));
  CHECK(seventh == decodePng(desk.render("tiles.png", {"scene.json", "--frames", "7", "--set", "output.tile=96"})));
  CHECK(seventh == decodePng(desk.render("bands.png", {"scene.json", "--frames", "7", "--set", "output.tile=32"})));
  for (const char* threads : {"LP_NUM_THREADS=0", "LP_NUM_THREADS=5"}) {
    CHECK(seventh == decodePng(desk.render("threads.png", {"scene.json", "--frames", "7"}, {threads})));
  }
}

TEST_CASE("a video is the same in tiles") {
  const MovingScene desk;
  CHECK(decodeVideo(desk.render("whole.mp4", {"scene.json"})).frames ==
        decodeVideo(desk.render("tiles.mp4", {"scene.json", "--set", "output.tile=48"})).frames);
}

TEST_CASE("the depth look shows the animation and the clip at the frame's time") {
  const MovingScene desk;
  const Samples depth = decodePng(desk.render("depth.png", {"scene.json", "--set", "look=depth", "--time", "0.5"}));
  REQUIRE(depth.channels == 1);
  // The tip is at x = 0.5 and z = 0.75; this pixel's centre is half a pixel, of 30 to a unit, from it.
  CHECK(depth.at(95, 45) / 65535.0 == Approx(0.75 * (1 - 0.5 / 30)).margin(1e-4));
  CHECK(depth.at(60, 45) == 0);
}

TEST_CASE("a preview is the final picture scaled down") {
  const MovingScene desk;
  const Samples small = decodePng(desk.render("small.png", {"scene.json", "--size", "480x270"}));
  const Samples large = decodePng(desk.render("large.png", {"scene.json", "--size", "1920x1080"}));
  double squares = 0;
  for (int i = 0; i < 480 * 270 * 3; ++i) {
    double mean = 0;
    for (int j = 0; j < 16; ++j) mean += large.at(i / 3 % 480 * 4 + j % 4, i / 3 / 480 * 4 + j / 4, i % 3) / 16.0;
    squares += std::pow((small.values[i] - mean) / 255, 2);
  }
  CHECK(-10 * std::log10(squares / (480 * 270 * 3)) > 35);
}

TEST_CASE("bad input stops before the first frame and leaves an older file as it was") {
  const auto [flag, value, message] = GENERATE(table<const char*, const char*, const char*>({
      {"--set", "lines.widht=2", R"(--set: lines.widht: unknown key; did you mean "width"?)"},
      {"--set", "model.animation=Walk", "Walk"},
      {"--set", "model.morphs.tipOut_X=1", "tipOut_L"},
      {"--set", "model.camera.near=3", "near"},
      {"--set", R"(model.camera.near={"keys": [[0, 1], [1, 3]]})", "at 0.507 s"},
      {"--set", "output.preset=quick", "veryfast"},
      {"--model", "absent.glb", "absent.glb"},
      {"--audio", "model.glb", "model.glb"},
      {"--frames", "5-10", "frames 0 to 9"},
      {"--size", "1920", "WIDTHxHEIGHT"},
      {"--time", "1", "one still"},
      {"--device", "fast", "auto, cpu, gpu"},
  }));
  const MovingScene desk;
  desk.write("out.mp4", "older");
  const Outcome outcome = desk.run({"render", "scene.json", "-o", "out.mp4", flag, value});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.errors, mentions(message));
  CHECK(readFile(desk / "out.mp4") == "older");
  CHECK(desk.fileCount() == 4);
}

TEST_CASE("an interrupted render leaves an older file as it was, and nothing else") {
  const MovingScene desk;
  desk.write("out.mp4", "older");
  const Process process(desk.path(), {"render", "scene.json", "-o", "out.mp4", "--set", "duration=3600", "--json"});
  CHECK(process.awaitOutput("progress"));
  CHECK(readFile(desk / "out.mp4") == "older");
  process.signal(SIGTERM);
  CHECK(process.wait().status == 128 + SIGTERM);
  CHECK(readFile(desk / "out.mp4") == "older");
  CHECK(desk.fileCount() == 4);
}

TEST_CASE("a flat colour is exact in PNG and within 2 levels in video") {
  const auto [hex, color] = GENERATE(table<std::string, glm::ivec3>(
      {{"#00ff00", {0, 255, 0}}, {"#ff00ff", {255, 0, 255}}, {"#0e1318", {14, 19, 24}}, {"#a85a40", {168, 90, 64}}}));
  const Desk desk;
  desk.write("flat.json", R"({"output": {"width": 63, "height": 35}, "duration": 0.1, "lines": {"width": 0},
                              "post": [], "background": ")" +
                              hex + "\"}");
  const Samples still = decodePng(desk.render("flat.png", {"flat.json"}));
  const DecodedVideo video = decodeVideo(desk.render("FLAT.MP4", {"flat.json"}));
  CHECK(ivec2(still.width, still.height) == ivec2(63, 35));
  CHECK(video.taggedBt709Limited);
  REQUIRE(video.frames.size() == 3);
  const Samples frame = toRgb(video.frames[2]);
  CHECK(ivec2(frame.width, frame.height) == ivec2(64, 36));
  for (int channel = 0; channel < 3; ++channel) {
    CHECK(still.at(62, 34, channel) == color[channel]);
    CHECK(std::abs(frame.at(63, 35, channel) - color[channel]) <= 2);
  }
}

TEST_CASE("sound keeps its place, in a whole video and in a range") {
  const MovingScene desk;
  desk.write("click.wav", wavOf(clickAt(0.8, 1.2)));
  const Path whole = desk.render("whole.mp4", {"scene.json", "--audio", "click.wav"});
  CHECK(decodeVideo(whole).frames.size() == 12);
  CHECK(decodeAudio(whole).peakTime() == Approx(0.8).margin(0.002));
  const Path part = desk.render("part.mp4", {"scene.json", "--audio", "click.wav", "--frames", "5-9"});
  CHECK(decodeAudio(part).peakTime() == Approx(0.3).margin(0.002));
}

TEST_CASE("the program needs no display, no other program and no file beside it") {
  const Desk desk;
  const Samples still =
      decodePng(desk.render("a: 100% ünï.png", {"--size", "64x64", "--set", "extends=default"}, {"PATH="}));
  CHECK(still.at(28, 28) > still.at(1, 1) + 50);
}

TEST_CASE("a URL is only a file's name") {
  const Desk desk;
  desk.write("real.wav", wavOf(clickAt(0.1, 0.2)));
  const Outcome outcome = desk.run({"render", "-o", "out.mp4", "--audio", "file:real.wav"});
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.errors, mentions("No such file"));
}
