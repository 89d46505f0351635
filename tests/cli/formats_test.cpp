#include <set>

#include "playback.hpp"
#include "program.hpp"
#include "support/catch.hpp"

namespace depthline {
namespace {

struct Format {
  std::string file;
  std::string codec;
  int bits;
  std::string decodedAs;
  float levels = 2;  ///< How far a flat colour may be off

  Path render(const Desk& desk, std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--set", "output.codec=" + codec, "--set", fmt::format("output.bits={}", bits)});
    return desk.render(file, arguments);
  }
  std::string name() const { return fmt::format("{} {} {}", file, codec, bits); }
};

const std::vector<Format> videos{
    {"a.mp4", "h264", 8, "h264"},          {"a.mp4", "h264", 10, "h264"},      {"a.mp4", "hevc", 8, "hevc"},
    {"a.mp4", "hevc", 10, "hevc"},         {"a.mp4", "av1", 8, "av1"},         {"a.mp4", "av1", 10, "av1"},
    {"a.webm", "vp9", 8, "vp9"},           {"a.webm", "vp9", 10, "vp9"},       {"a.mov", "prores", 10, "prores"},
    {"a.mov", "prores4444", 10, "prores"}, {"a.mkv", "ffv1", 8, "ffv1", 0.01}, {"a.mkv", "ffv1", 16, "ffv1", 0.01},
    {"a.gif", "", 8, "gif", 0.01},         {"a.y4m", "", 8, "rawvideo"},       {"a.y4m", "", 10, "rawvideo"},
};
const std::vector<Format> images{
    {"a.png", "", 8, "png", 0.01}, {"a.png", "", 16, "png", 0.01}, {"a.jpg", "", 8, "mjpeg"}};

constexpr std::string_view flatScene = R"({"background": "#20c060", "lines": {"width": 0}, "post": [], "duration": 0.3,
                                           "output": {"fps": "30000/1001"}})";
constexpr std::string_view clearScene = R"({"background": "transparent", "post": [], "duration": 0.1,
    "lines": {"colors": "#ffc040", "count": 6, "width": 60, "angle": 10}, "output": {"width": 70, "height": 54}})";

void checkFlat(const Shown& frame, const Format& format) {
  CHECK(distanceOf(frame.pixels.front(), {0x20, 0xc0, 0x60, 255}) <= format.levels);
  CHECK(distanceOf(frame.pixels.back(), {0x20, 0xc0, 0x60, 255}) <= format.levels);
}

TEST_CASE("every video format has the size, frames, duration, colour and sound of its scene") {
  const Format format = GENERATE(from_range(videos));
  CAPTURE(format.name());
  const Desk desk;
  desk.write("s.json", flatScene);
  desk.write("click.wav", wavOf(clickAt(0.25, 0.3)));
  const Path path =
      format.render(desk, {"s.json", "--size", "36x50", "--set", "music={\"path\": \"click.wav\", \"fade\": [0, 0]}"});
  const Playback video = play(path);
  const bool gif = format.decodedAs == "gif";
  const Rate rate{30000, 1001};
  CHECK(video.codec == format.decodedAs);
  CHECK(video.duration == Approx(rate.timeOf(9)).margin(gif ? 0.005 : 0.001));
  REQUIRE(video.frames.size() == 9);
  for (int64_t i = 0; const Shown& frame : video.frames) {
    CHECK(frame.size == ivec2(36, 50));
    CHECK(frame.time == Approx(rate.timeOf(i++)).margin(gif ? 0.005 : 0.001));
    checkFlat(frame, format);
  }
  if (format.codec.empty()) return;
  CHECK(decodeVideo(path).taggedBt709Limited == (format.codec != "ffv1"));
  CHECK(clickTime(path) == Approx(0.25).margin(0.002));
  CHECK(decodeAudio(path).duration() == Approx(rate.timeOf(9)).margin(0.002));
}

TEST_CASE("every format takes one pixel, or the least that its codec can") {
  const Format format =
      GENERATE(filter([](const Format& one) { return one.bits == 8 || one.file == "a.mov"; }, from_range(videos)),
               from_range(images));
  CAPTURE(format.name());
  const Desk desk;
  desk.write("s.json", flatScene);
  const Playback video = play(format.render(desk, {"s.json", "--size", "1x1", "--frames", "0"}));
  const int side = format.codec == "hevc"                                                            ? 16
                   : std::set<std::string>{"ffv1", "gif", "png", "mjpeg"}.contains(format.decodedAs) ? 1
                                                                                                     : 2;
  CHECK(video.codec == format.decodedAs);
  REQUIRE(video.frames.size() == 1);
  CHECK(video.frames[0].size == ivec2(side));
  checkFlat(video.frames[0], format);
}

TEST_CASE("every format shows the picture of a PNG, from tiles too") {
  const Desk desk;
  desk.write("s.json", R"({"post": [], "lines": {"count": 5, "width": 90, "angle": 20},
                           "output": {"width": 70, "height": 50, "tile": 32}})");
  const Shown expected = play(desk.render("expected.png", {"s.json"})).frames.at(0);
  for (const Format& format :
       {videos[8], videos[9], videos[10], videos[11], videos[12], videos[13], videos[14], images[2]}) {
    CAPTURE(format.name());
    const Shown frame = play(format.render(desk, {"s.json", "--frames", "0"})).frames.at(0);
    float sum = 0;
    for (size_t i = 0; i < frame.pixels.size(); ++i) sum += distanceOf(frame.pixels[i], expected.pixels.at(i));
    CHECK(sum / 3500 < (format.file == "a.y4m" || format.file == "a.jpg" ? 4 : format.levels + 0.7));
  }
}

TEST_CASE("10 and 16 bits hold levels between those of 8") {
  const Format format = GENERATE(videos[1], videos[8], videos[11], videos[14], images[1]);
  CAPTURE(format.name());
  const Desk desk;
  desk.write("s.json", R"({"background": {"type": "linear", "colors": ["#404040", "#505050"]}, "lines": {"width": 0},
                           "post": [], "output": {"width": 128, "height": 128, "crf": 4}})");
  std::set<float> greens;
  const Playback video = play(format.render(desk, {"s.json", "--frames", "0"}));
  for (const vec4& pixel : video.frames.at(0).pixels) greens.insert(pixel.g);
  CHECK(greens.size() > (format.bits == 10 ? 45 : 120));
}

TEST_CASE("transparency is straight, and edges keep the lines' colour") {
  const Desk desk;
  desk.write("s.json", clearScene);
  const Shown expected = play(desk.render("expected.png", {"s.json"})).frames.at(0);
  const auto count = [&](float least, float most) {
    return std::ranges::count_if(expected.pixels, [&](vec4 pixel) { return pixel.a >= least && pixel.a <= most; });
  };
  CHECK(std::min({count(0, 0), count(64, 192), count(255, 255)}) > 200);
  for (const Format& format : {videos[6], videos[9], videos[10], videos[11], images[0], images[1]}) {
    CAPTURE(format.name());
    const Shown frame = play(format.render(desk, {"s.json", "--frames", "0"})).frames.at(0);
    float alphaError = 0;
    float colourError = 0;
    for (size_t i = 0; i < frame.pixels.size(); ++i) {
      const vec4 pixel = frame.pixels[i];
      alphaError = std::max(alphaError, std::abs(pixel.a - expected.pixels.at(i).a));
      if (pixel.a > 1) colourError = std::max(colourError, distanceOf(pixel, {255, 0xc0, 0x40, pixel.a}));
    }
    CHECK(alphaError <= (format.codec == "vp9" ? 24 : 1));
    CHECK(colourError <= (format.codec == "vp9" ? 4 : 2));
  }
}

TEST_CASE("a depth video in MKV has the samples of the PNG") {
  const Desk desk;
  const std::vector<std::string> depth{"--set", "look=depth", "--size", "33x45", "--frames", "0"};
  const Samples expected = decodePng(desk.render("a.png", depth));
  CHECK(std::ranges::max(expected.values) > 30000);
  CHECK((decodeVideo(desk.render("a.mkv", depth)).frames.at(0) == expected));
}

TEST_CASE("what a format cannot hold is refused, with what would do") {
  const Desk desk;
  const std::vector<std::string> cases[] = {
      {"a.mp4", "background=transparent", "prores4444"},
      {"a.gif", "background=transparent", ".webm"},
      {"a.jpg", "background=transparent", ".png"},
      {"-", "background=transparent", ".mkv"},
      {"a.mp4", "output.codec=h265x", "h264, hevc, av1"},
      {"a.webm", "output.codec=h264_nvenc", "vp9"},
      {"a.mp4", "output.bits=16", "8, 10"},
      {"a.gif", "output.fps=60", "--fps 50"},
      {"a.webm", "output.preset=slow", "0, 1, 2"},
  };
  for (const auto& words : cases) {
    const Outcome outcome = desk.run({"render", "-o", words[0], "--set", words[1]});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, mentions(words[2]));
  }
  CHECK(desk.fileCount() == 0);
}

TEST_CASE("a hardware encoder works if it is listed, and is otherwise a clear error") {
  const Desk desk;
  const bool usable = desk.run({"devices"}).out.find("h264_nvenc") != std::string::npos;
  const Outcome outcome =
      desk.run({"render", "-o", "a.mp4", "--size", "256x256", "--frames", "0", "--set", "output.codec=h264_nvenc"});
  CHECK(outcome.status == (usable ? 0 : 3));
  CHECK(desk.fileCount() == (usable ? 1 : 0));
  if (!usable) CHECK_THAT(outcome.errors, mentions("h264_nvenc") && mentions("depthline devices"));
}

TEST_CASE("standard output gets the bytes of a Y4M file, and a closed pipe is a clear message") {
  const Desk desk;
  const Outcome outcome = desk.run({"render", "-o", "-", "--size", "32x18", "--frames", "0-2"});
  CHECK(outcome.status == 0);
  CHECK((outcome.out == readFile(desk.render("a.y4m", {"--size", "32x18", "--frames", "0-2"}))));

  const std::string command =
      fmt::format("'{}' render -o - --size 320x180 2>'{}'", DEPTHLINE_PROGRAM, (desk / "errors").string());
  const int status = pclose(popen(command.c_str(), "re"));
  CHECK(WEXITSTATUS(status) == 3);
  CHECK_THAT(readFile(desk / "errors"), mentions("closed the pipe"));
}

TEST_CASE("a GIF's palette follows its frames, and its delays do not drift") {
  const Desk desk;
  desk.write("s.json", R"({"lines": {"width": 0}, "post": [], "duration": 3.01, "output": {"width": 8, "height": 8},
                           "background": {"keys": [[0, "#ff0000"], [1.5, "#0040ff"], [3, "#ff0000"]]}})");
  const Playback gif = play(desk.render("a.gif", {"s.json"}));
  REQUIRE(gif.frames.size() == 91);
  CHECK(gif.duration == Approx(3.03));
  CHECK(gif.frames[45].time == Approx(1.5));
  CHECK(distanceOf(gif.frames[45].pixels[9], {0, 0x40, 255, 255}) <= 1);
  CHECK(distanceOf(gif.frames[90].pixels[9], {255, 0, 0, 255}) <= 1);
}

}  // namespace
}  // namespace depthline
