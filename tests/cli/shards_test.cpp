#include "playback.hpp"
#include "program.hpp"
#include "support/catch.hpp"

namespace depthline {
namespace {

namespace fs = std::filesystem;
constexpr Rate rate{30000, 1001};

/// 38 frames, each lighter than the last, with a click near the end and captions across the joints.
void writeFilm(const Desk& desk, const Path& folder) {
  writeFile(desk / folder / "s.json", R"({"lines": {"width": 0}, "post": [], "duration": 1.25,
      "background": {"keys": [[0, "#101010"], [1.25, "#f0f0f0"]], "ease": "linear"},
      "music": {"path": "click.wav", "fade": [0, 0]}, "captions": {"file": "c.srt", "track": true, "burn": false},
      "output": {"width": 32, "height": 32, "fps": "30000/1001"}})");
  Sound sound = clickAt(1.2, 1.25);
  for (size_t i = 0; i < sound.samples.size(); ++i) sound.samples[i] += 0.05F * std::sin(0.05F * static_cast<float>(i));
  writeFile(desk / folder / "click.wav", wavOf(sound));
  writeFile(desk / folder / "c.srt", "1\n00:00:00,100 --> 00:00:00,900\n<i>One</i> \"&\" \\ two\n");
}

std::vector<std::string> renderParts(const Desk& desk, int count, const std::string& extension,
                                     const std::string& codec) {
  std::vector<std::string> parts;
  for (int index = count - 1; index >= 0; --index) {
    parts.push_back(fmt::format("{}{}", index, extension));
    desk.render(parts.back(), {index % 2 == 0 ? "here/s.json" : "there/s.json", "--shard",
                               fmt::format("{}/{}", index, count), "--set", "output.codec=" + codec});
  }
  return parts;
}

Outcome join(const Desk& desk, std::vector<std::string> parts, const std::string& output) {
  parts.insert(parts.begin(), {"join", "-o", output});
  return desk.run(parts);
}

/// The times and bytes of each sample of the subtitle track.
std::string subtitlesOf(const Path& path) {
  Decoder file(path, AVMEDIA_TYPE_SUBTITLE);
  std::string all;
  while (const AVPacket* packet = file.nextPacket()) {
    all +=
        fmt::format("{} {} ", packet->pts, packet->duration) + std::string(packet->data, packet->data + packet->size);
  }
  return all;
}

struct Films : Desk {
  Films() {
    writeFilm(*this, "here");
    writeFilm(*this, "there");
  }
};

TEST_CASE("joined shards have every frame once, and the sound and subtitles of one render") {
  struct Case {
    std::string extension;
    std::string codec;
    int count;
  };
  const Case given = GENERATE(Case{".mp4", "h264", 7}, Case{".mp4", "hevc", 2}, Case{".mp4", "av1", 2},
                              Case{".webm", "vp9", 2}, Case{".mov", "prores", 2}, Case{".mkv", "ffv1", 2});
  CAPTURE(given.codec);
  const Films desk;
  const Path joined = desk / ("joined" + given.extension);
  const Outcome outcome = join(desk, renderParts(desk, given.count, given.extension, given.codec), joined);
  REQUIRE_THAT(outcome.errors, mentions("Wrote"));
  const Playback video = play(joined);
  REQUIRE(video.frames.size() == 38);
  CHECK(video.duration == Approx(rate.timeOf(38)).margin(0.001));
  for (int64_t i = 0; const Shown& frame : video.frames) {
    CHECK(frame.time == Approx(rate.timeOf(i)).margin(0.001));
    CHECK(frame.pixels[0].g == Approx(16 + 224 * rate.timeOf(i++) / 1.25).margin(2.9));
  }
  CHECK(clickTime(joined) == Approx(1.2).margin(0.002));

  const Path whole = desk.render("whole" + given.extension, {"here/s.json", "--set", "output.codec=" + given.codec});
  const Sound expected = decodeAudio(whole);
  const Sound sound = decodeAudio(joined);
  REQUIRE(sound.samples.size() == expected.samples.size());
  float gap = 0;
  for (size_t i = 0; i < sound.samples.size(); ++i)
    gap = std::max(gap, std::abs(sound.samples[i] - expected.samples[i]));
  CHECK(gap <= (given.codec == "prores" || given.codec == "ffv1" ? 0 : 0.005));
  CHECK_THAT(subtitlesOf(joined), mentions("two"));
  CHECK(subtitlesOf(joined) == subtitlesOf(whole));
}

TEST_CASE("join refuses parts that are missing, repeated, cut off or from another scene") {
  const Films desk;
  renderParts(desk, 2, ".mp4", "h264");
  desk.render("whole.mp4", {"here/s.json", "--frames", "0"});
  desk.render("third.mp4", {"here/s.json", "--shard", "1/3", "--set", "output.codec=h264"});
  desk.write("there/click.wav", wavOf(clickAt(1.1, 1.25)));
  desk.render("other.mp4", {"there/s.json", "--shard", "1/2", "--set", "output.codec=h264"});
  const std::string bytes = readFile(desk / "1.mp4");
  desk.write("cut.mp4", bytes.substr(0, bytes.size() - 2000));
  const std::pair<std::vector<std::string>, std::string> cases[] = {
      {{"1.mp4"}, "missing: 0/2"},
      {{"0.mp4", "1.mp4", "1.mp4"}, "1/2 is repeated"},
      {{"0.mp4", "other.mp4"}, "different scenes"},
      {{"0.mp4", "third.mp4"}, "different splits"},
      {{"0.mp4", "whole.mp4"}, "not a part"},
      {{"0.mp4", "cut.mp4"}, "cut.mp4"},
  };
  for (const auto& [parts, expected] : cases) {
    const Outcome outcome = join(desk, parts, "out.mp4");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, mentions(expected));
  }
  CHECK_THAT(join(desk, {"0.mp4", "1.mp4"}, "out.webm").errors, mentions(".mp4, .mov, .mkv would do"));
  CHECK_THAT(desk.run({"render", "-o", "out.mp4", "--shard", "2/2"}).errors, mentions("0 to N - 1"));
  CHECK(!fs::exists(desk / "out.mp4"));
}

TEST_CASE("a sequence resumes with the frames that are absent, cut off or from another scene") {
  const std::string extension = GENERATE(".png", ".jpg");
  const Desk desk;
  const auto frame = [&](int index) { return desk / fmt::format("f/{}{}", index, extension); };
  const auto render = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     {"render", "-o", "f/%d" + extension, "--size", "32x18", "--set", "duration=0.2"});
    return desk.run(arguments).errors;
  };
  render({"--shard", "0/2"});
  CHECK((fs::exists(frame(2)) && !fs::exists(frame(3))));
  const auto written = fs::last_write_time(frame(0));
  const std::string second = readFile(frame(1));
  const std::string third = readFile(frame(2));
  fs::resize_file(frame(1), second.size() - 1);
  render({"--frames", "2", "--set", "seed=1"});

  CHECK_THAT(render({"--resume"}), mentions("Rendering 5 frames") && mentions("another scene: 1" + extension + ", 2"));
  CHECK((fs::last_write_time(frame(0)) == written));
  CHECK((readFile(frame(1)) == second && readFile(frame(2)) == third));
  CHECK(play(frame(5)).frames.at(0).size == ivec2(32, 18));
  CHECK_THAT(render({"--resume"}), mentions("Rendering 0 frames") && mentions("Wrote"));
}

}  // namespace
}  // namespace depthline
