#include <numbers>

#include "core/time.hpp"
#include "media/levels.hpp"
#include "program.hpp"
#include "speech/synthesis.hpp"
#include "support/catch.hpp"
#include "support/glb_builder.hpp"
#include "support/png.hpp"

using namespace depthline;

namespace {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Arguments set(const Arguments& assignments) {
  Arguments arguments;
  for (const std::string& assignment : assignments) arguments.insert(arguments.end(), {"--set", assignment});
  return arguments;
}

const Arguments depth{"--size", "96x96", "--set", "look=depth"};
const Arguments small{"--size", "160x90", "--fps", "10", "--set", "post=[]"};
const Arguments mouthOnly = set({"lipsync.blinks=0", "lipsync.gaze=0", "lipsync.brows=0", "lipsync.head=0"});
constexpr const char* words = "Open the barn, Papa. We are back.";

/// With a recording of `words`.
struct Booth : Desk {
  Speech speech = synthesise(words);

  Booth() { write("take.wav", wavOf(drain(speech.recording({16000, 1})))); }
  Samples still(const Arguments& arguments) const { return decodePng(render("still.png", arguments)); }

  /// Inside the first word's vowel.
  std::string vowelTime(double leadIn = 0) const {
    return std::to_string(leadIn + speech.utterance.words[0].start + 0.08);
  }
};

/// The first and last rows in which two pictures differ.
ivec2 changedRows(const Samples& first, const Samples& second) {
  ivec2 rows(first.height, -1);
  for (int i = 0; i < std::ssize(first.values); ++i) {
    const int row = i / first.channels / first.width;
    if (first.values[i] != second.values[i]) rows = {std::min(rows.x, row), row};
  }
  return rows;
}

/// The amplitude of one frequency in the tenth of a second from `time`.
double amplitudeAt(const Sound& sound, double time, double hertz) {
  glm::dvec2 sum(0);
  for (int i = 0; i < 4800; ++i) {
    const double angle = 2 * std::numbers::pi * hertz * i / 48000;
    sum += glm::dvec2(std::cos(angle), std::sin(angle)) * double{sound.samples.at(std::lround(time * 48000) + i)};
  }
  return glm::length(sum) / 2400;
}

}  // namespace

TEST_CASE_METHOD(Booth, "speech moves the built-in head's mouth, which rests in the lead-in and the tail") {
  const Arguments speaks = GENERATE(Arguments{"--say", words}, Arguments{"--audio", "take.wav"});
  const Arguments scene = depth + speaks + mouthOnly + set({"lead_in=1", "tail=1"});
  const Samples rest = still(depth);
  const ivec2 rows = changedRows(rest, still(scene + Arguments{"--time", vowelTime(1)}));
  CHECK(rows.x > 40);
  CHECK(rows.y > rows.x + 10);
  CHECK(still(scene + Arguments{"--time", "0.5"}) == rest);
  CHECK(still(scene + Arguments{"--time", std::to_string(speech.utterance.duration + 1.5)}) == rest);
  CHECK(still(scene + set({"lipsync.mouth=0"}) + Arguments{"--time", vowelTime(1)}) == rest);
}

TEST_CASE_METHOD(Booth, "a film lasts for the lead-in, the speech and the tail, and its sound waits") {
  const Path video = render("out.mp4", small + Arguments{"--say", words} + set({"lead_in=0.5", "tail=0.3"}));
  CHECK(std::ssize(decodeVideo(video).frames) == Rate{10}.framesIn(speech.utterance.duration + 0.8));
  write("click.wav", wavOf(clickAt(0.1, 0.2)));
  const Path click = render("click.mp4", small + Arguments{"--audio", "click.wav"} + set({"lead_in=0.25"}));
  CHECK(decodeAudio(click).peakTime() == Approx(0.35).margin(0.002));
}

TEST_CASE_METHOD(Booth, "an exported clip renders the same frames as lip sync in place") {
  write("take.txt", fmt::format("\ufeff{}\r\n", words));
  REQUIRE(run({"lipsync", "take.wav", "-o", "take.glb", "--transcript", "take.txt", "--seed", "7"}).status == 0);
  const Arguments scene =
      depth + Arguments{"--audio", "take.wav", "--fps", "7"} + set({"seed=7", "lead_in=0.61", "tail=0.7"});
  render("here/%02d.png", scene + set({std::string("text=") + words}));
  render("clip/%02d.png", scene + Arguments{"--clip", "take.glb"});
  const int64_t frames = Rate{7}.framesIn(speech.utterance.duration + 1.31);
  Samples before;
  for (int frame = 0; frame < frames; ++frame) {
    CAPTURE(frame);
    const Samples here = decodePng(*this / fmt::format("here/{:02}.png", frame));
    CHECK(here == decodePng(*this / fmt::format("clip/{:02}.png", frame)));
    CHECK(here != std::exchange(before, here));
  }
}

TEST_CASE_METHOD(Booth, "lipsync writes cues and weights with no EGL driver, and model.clip reads them") {
  const auto [name, content] =
      GENERATE(table<std::string, std::string>({{"a.json", "mouthCues"}, {"a.CSV", "jawOpen"}}));
  REQUIRE(run({"lipsync", "take.wav", "-o", name}, {"__EGL_VENDOR_LIBRARY_FILENAMES=absent.json"}).status == 0);
  CHECK_THAT(readFile(*this / name), mentions(content));
  CHECK(still(depth + Arguments{"--clip", name, "--time", vowelTime()}) != still(depth));
}

TEST_CASE_METHOD(Booth, "a flag replaces the scene's speech") {
  write("says.json", R"({"say": "Something else"})");
  write("plays.json", R"({"audio": "absent.wav", "text": "Something else"})");
  write("knows.json", R"({"text": "Something else"})");
  for (const char* scene : {"says.json", "plays.json"}) {
    for (const Arguments& flag : {Arguments{"--audio", "take.wav"}, Arguments{"--say", "Hi"}}) {
      CHECK_THAT(run(Arguments{"inspect", scene} + flag).out, mentions(flag[1]) && !mentions("Something else"));
    }
  }
  CHECK_THAT(run({"inspect", "knows.json", "--audio", "take.wav"}).out, mentions("Something else"));
}

TEST_CASE_METHOD(Booth, "captions are burned in, make a track and an SRT file, and follow a range") {
  write("in.vtt", "WEBVTT\n\n00:00.200 --> 00:00.600\nTēnā {koe}\n");
  const Arguments scene = small + set({"duration=2", "lead_in=1"});
  const Arguments captioned = scene + set({"captions.file=in.vtt", "captions.track=true", "captions.srt=out.srt"});
  const ivec2 rows =
      changedRows(still(scene + Arguments{"--frames", "12"}), still(captioned + Arguments{"--frames", "12"}));
  CHECK(rows.x > 70);
  CHECK(rows.y > rows.x + 3);
  CHECK(readFile(*this / "out.srt") == "1\n00:00:01,200 --> 00:00:01,600\nTēnā {koe}\n\n");
  CHECK(still(scene + Arguments{"--frames", "16"}) == still(captioned + Arguments{"--frames", "16"}));

  const auto track = decodeSubtitles(render("out.mp4", captioned + Arguments{"--frames", "10-14"}));
  REQUIRE(track.size() == 1);
  CHECK(std::tuple(track[0].start, track[0].end, track[0].text) == std::tuple(200, 500, "Tēnā {koe}"));
  CHECK_THAT(readFile(*this / "out.srt"), mentions("00:00:00,200 --> 00:00:00,500"));
}

TEST_CASE_METHOD(Booth, "captions come from the message, as it was written") {
  write("take.txt", fmt::format("\ufeff{}\r\n", words));
  still(small + Arguments{"--audio", "take.wav", "--transcript", "take.txt"} + set({"captions.srt=out.srt"}));
  CHECK_THAT(readFile(*this / "out.srt"), mentions("\nOpen the barn, Papa.\n\n2\n") && mentions("\nWe are back.\n"));
  still(small + Arguments{"--say", "{a} 1 < 2"} + set({"captions.srt=out.srt"}));
  CHECK_THAT(readFile(*this / "out.srt"), mentions("\n{a} 1 < 2\n"));
}

TEST_CASE_METHOD(Booth, "an overlay keeps its colour, after the post passes") {
  write("logo.png", pngOf(1, 1, "\x10\x80\xf0\xff"));
  const Samples picture =
      still(Arguments{"--size", "160x90"} + set({R"(overlays=[{"type": "image", "path": "logo.png"}])"}));
  CHECK(std::vector{picture.at(150, 9, 0), picture.at(150, 9, 1), picture.at(150, 9, 2)} ==
        std::vector{0x10, 0x80, 0xf0});
}

TEST_CASE_METHOD(Booth, "music ducks under the voice, and the film has its loudness") {
  // Above all that a recording at 16 kHz holds.
  constexpr double hertz = 9000;
  Sound music{{48000, 1}, std::vector<float>(48000)};
  for (int i = 0; i < 48000; ++i) music.samples[i] = 0.05 * std::sin(2 * std::numbers::pi * hertz * i / 48000);
  write("music.wav", wavOf(music));
  const Path video =
      render("out.mp4",
             small + Arguments{"--audio", "take.wav"} +
                 set({"lead_in=1", "music.path=music.wav", "music.duck=12", "music.fade=0", "output.loudness=-20"}));
  const Sound sound = decodeAudio(video);
  CHECK(20 * std::log10(amplitudeAt(sound, 0.3, hertz) / amplitudeAt(sound, 1.3, hertz)) == Approx(12).margin(1));
  CHECK(loudnessOf(*openAudio(video), sound.duration()).value_or(0) == Approx(-20).margin(0.5));
}

TEST_CASE_METHOD(Booth, "a mute face comes with the reason") {
  write("silence.wav", wavOf({{8000, 1}, std::vector<float>(8000)}));
  const Outcome silent =
      run(Arguments{"render", "-o", "a.png", "--audio", "silence.wav", "--time", "0.5"} + depth + mouthOnly);
  CHECK_THAT(silent.errors, mentions("no speech"));
  CHECK(decodePng(*this / "a.png") == still(depth));

  GlbBuilder model;
  model.node(model.square(0));
  write("square.glb", model.glb());
  const Outcome mouthless = run(Arguments{"render", "-o", "a.png", "--say", "Hi", "--model", "square.glb"} + depth);
  CHECK(mouthless.status == 0);
  CHECK_THAT(mouthless.errors, mentions("square.glb") && mentions("morph_map"));
}

TEST_CASE("bad speech, music and captions are refused before any file is written") {
  const auto [arguments, message] = GENERATE(table<Arguments, const char*>({
      {{"render", "-o", "a.mp4", "--audio", "junk.csv"}, "junk.csv"},
      {{"render", "-o", "a.mp4", "--say", "Hi", "--set", "voice=elvish"}, "elvish"},
      {{"render", "-o", "a.mp4", "--say", "Hi", "--set", "audio=junk.csv"}, "keep one"},
      {{"render", "-o", "a.mp4", "--say", ""}, "empty"},
      {{"render", "-o", "a.mp4", "--set", "text=Hi"}, "transcript"},
      {{"render", "-o", "a.mp4", "--set", "music=junk.csv"}, "music: "},
      {{"render", "-o", "a.mp4", "--say", "Hi \U000D1234", "--set", "captions=true"}, "U+D1234"},
      {{"render", "-o", "a.mp4", "--say", "Hi", "--set", "captions.srt=junk.csv"}, ".srt"},
      {{"render", "-o", "a.mp4", "--transcript", "absent.txt"}, "absent.txt"},
      {{"render", "-o", "a.mp4", "--transcript", "a.srt"}, "captions.file"},
      {{"render", "-o", "junk.csv", "--transcript", "junk.csv"}, "is an input"},
      {{"render", "-o", "a.mp4", "Head.GLB"}, "put --model before it"},
      {{"lipsync", "junk.csv", "-o", "a.glb"}, "junk.csv"},
      {{"lipsync", "junk.csv", "-o", "junk.csv"}, "is an input"},
      {{"lipsync", "junk.csv", "-o", "a.txt"}, ".glb for a clip"},
  }));
  const Desk desk;
  desk.write("junk.csv", "junk");
  const Outcome outcome = desk.run(arguments);
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.errors, mentions(message));
  CHECK(desk.fileCount() == 1);
  CHECK(readFile(desk / "junk.csv") == "junk");
}
