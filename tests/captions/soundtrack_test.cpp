#include "jobs/soundtrack.hpp"

#include <numbers>

#include "scenes.hpp"
#include "support/catch.hpp"
#include "support/decode.hpp"

namespace depthline {
namespace {

/// At 1 kHz, where a sine in both channels has the loudness in LUFS that its peak has in decibels.
std::vector<float> tone(double seconds, double peak) {
  std::vector<float> samples(std::lround(seconds * 48000));
  for (size_t i = 0; i < samples.size(); ++i) samples[i] = peak * std::sin(std::numbers::pi * i / 24);
  return samples;
}

struct Desk {
  Scratch scratch;
  std::vector<float> speech;
  std::vector<std::string> notices;

  std::unique_ptr<AudioSource> open(std::string_view json, double duration) {
    const auto samples = std::make_shared<const std::vector<float>>(speech);
    return openSoundtrack(
        sceneOf(scratch, json), [&] { return speech.empty() ? nullptr : openSamples(samples, 48000); }, duration,
        [&](const std::string& notice) { notices.push_back(notice); });
  }
};

/// Over ten milliseconds.
double decibelsAt(const Sound& sound, double time) {
  double power = 0;
  for (int i = 0; i < 480; ++i) power += std::pow(sound.samples.at(2 * (std::lround(time * 48000) - 240 + i)), 2);
  return 10 * std::log10(power / 240);
}

TEST_CASE_METHOD(Desk, "speech alone passes untouched, after the lead-in") {
  CHECK(open(R"({"output": {"loudness": -16}})", 1) == nullptr);
  speech = {1, -1, 0.25};
  std::vector<float> expected(2 * 4800);
  expected.insert(expected.end(), {1, 1, -1, -1, 0.25, 0.25});
  CHECK(drain(open(R"({"lead_in": 0.1})", 1)).samples == expected);
}

TEST_CASE_METHOD(Desk, "music has its gain, loops and fades") {
  scratch.write("m.wav", wavOf({{48000, 1}, tone(0.5, 0.1)}));
  const Sound sound = drain(open(R"({"music": {"path": "m.wav", "gain": -6, "fade": [0.4, 1]}})", 3));
  CHECK(sound.duration() == 3);
  CHECK(decibelsAt(sound, 0.2) == Approx(-32).margin(0.1));
  CHECK(decibelsAt(sound, 1.5) == Approx(-26).margin(0.01));
  CHECK(decibelsAt(sound, 2.5) == Approx(-32).margin(0.1));
  CHECK(drain(open(R"({"music": {"path": "m.wav", "loop": false}})", 3)).duration() == 0.5);
  CHECK(decibelsAt(drain(open(R"({"music": "m.wav"})", 3)), 1) == Approx(-20).margin(0.01));
  CHECK_THROWS_WITH(open(R"({"music": "scene.json"})", 3), mentions("music: ") && mentions("scene.json"));
}

TEST_CASE_METHOD(Desk, "music ducks ahead of a voice of any level, stays down in a pause, and comes back") {
  scratch.write("m.wav", wavOf({{48000, 1}, tone(1, 0.1)}));
  speech = tone(1.5, GENERATE(0.5, 0.005));
  std::fill_n(speech.begin() + 24000, 24000, 0);
  const Sound sound = drain(open(R"({"lead_in": 1, "music": {"path": "m.wav", "duck": 10, "fade": 0}})", 4));
  CHECK(decibelsAt(sound, 0.7) == Approx(-20).margin(0.01));
  CHECK(decibelsAt(sound, 0.99) == Approx(-30).margin(0.1));
  CHECK(decibelsAt(sound, 1.9) == Approx(-30).margin(0.01));
  CHECK(decibelsAt(sound, 3) == Approx(-25).margin(0.2));
  CHECK(decibelsAt(sound, 3.5) == Approx(-20).margin(0.01));
}

TEST_CASE_METHOD(Desk, "loudness reaches its target, and peaks are limited") {
  speech = tone(2, GENERATE(0.01, 0.9));
  CHECK(decibelsAt(drain(open(R"({"output": {"loudness": -16}})", 2)), 1) == Approx(-16).margin(0.2));
  speech[90000] = 1;
  const Sound loud = drain(open(R"({"output": {"loudness": -8}})", 2));
  CHECK(decibelsAt(loud, 1) == Approx(-8).margin(0.5));
  CHECK(*std::ranges::max_element(loud.samples) < 0.85);
  CHECK(notices.empty());
}

TEST_CASE_METHOD(Desk, "silence stays silent, with a notice") {
  speech.assign(48000, 0);
  CHECK(drain(open(R"({"output": {"loudness": -16}})", 1)).samples == std::vector<float>(96000));
  CHECK_THAT(notices.at(0), mentions("silent"));
}

}  // namespace
}  // namespace depthline
