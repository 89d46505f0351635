#include "speech/recogniser.hpp"

#include <random>

#include "speech/synthesis.hpp"
#include "support/decode.hpp"
#include "support/scratch.hpp"
#include "utterances.hpp"

// The speech is synthesised, so that the time of every sound and word is known.

namespace depthline {
namespace {

constexpr const char* message = "My father moved five blue boats. We saw a map of the moon, and passed the shop.";

struct Heard : Utterance {
  std::string notices;
};

Heard hear(const Recording& recording, const std::string& transcript = "") {
  static const Recogniser recogniser;
  std::string notices;
  Utterance utterance =
      recogniser.recognise(recording, transcript, [&](const std::string& notice) { notices += notice; });
  checkWellFormed(utterance, transcript);
  return {std::move(utterance), notices};
}

Recording monoRecording(std::vector<float> samples) {
  return [shared = std::make_shared<std::vector<float>>(std::move(samples))](AudioFormat format) {
    return openSamples(shared, 16000, format);
  };
}

/// The share of sounds that show the right kind of shape at their middle: shut, open, round or narrow.
double agreement(const Utterance& heard, const Utterance& said) {
  double right = 0;
  double all = 0;
  for (const MouthCue& cue : said.cues) {
    for (const std::string_view kind : {"A", "CD", "EF", "BGH"}) {
      if (kind.find(rhubarbLetter(cue.viseme)) == std::string_view::npos) continue;
      ++all;
      if (kind.find(shapeAt(heard, (cue.start + cue.end) / 2)) != std::string_view::npos) ++right;
    }
  }
  return right / all;
}

void checkSameTimes(const Word& heard, const Word& said) {
  INFO(said.text);
  CHECK(heard.text == said.text);
  CHECK(heard.start == Approx(said.start).margin(0.12));
  CHECK(heard.end == Approx(said.end).margin(0.12));
}

}  // namespace

TEST_CASE("shapes are found in the sound alone, and better with a transcript") {
  const Speech speech = synthesise(message);
  const Heard alone = hear(speech.recording);
  const Heard helped = hear(speech.recording, message);
  CHECK(alone.notices.empty());
  CHECK(helped.notices.empty());
  CHECK(agreement(alone, speech.utterance) > 0.6);
  CHECK(agreement(helped, speech.utterance) > 0.8);
  CHECK(agreement(helped, speech.utterance) > agreement(alone, speech.utterance));
}

TEST_CASE("telephone, stereo and high-pitched recordings are understood") {
  const auto [voice, rate, channels] =
      GENERATE(table<std::string, int, int>({{"en-us", 8000, 1}, {"en-us", 44100, 2}, {"en-us+f4", 16000, 1}}));
  CAPTURE(voice, rate);
  const Speech speech = synthesise(message, {voice});
  const Scratch scratch;
  const Path file = scratch.write("take.wav", wavOf(drain(speech.recording({rate, channels}))));
  CHECK(agreement(hear(recordingOf(file)), speech.utterance) > 0.6);
}

TEST_CASE("a transcript's words are timed, with those that no dictionary has") {
  const std::string text = "“Zorblat” bought 42 boats — for Quiffleton’s mother.\r\n";
  const Speech speech = synthesise(text);
  const Heard heard = hear(speech.recording, text);
  CHECK(heard.notices.empty());
  REQUIRE(heard.words.size() == 7);
  for (size_t i = 0; i < 7; ++i) checkSameTimes(heard.words[i], speech.utterance.words[i]);
}

TEST_CASE("alignment finds its place again after words that were added or left out") {
  const Speech speech = synthesise(message);
  const Heard heard =
      hear(speech.recording, "My dear old father moved five boats. We saw a map of the moon, and passed the shop.");
  CHECK(heard.notices.empty());
  for (int i = 1; i <= 4; ++i) checkSameTimes(heard.words.end()[-i], speech.utterance.words.end()[-i]);
}

TEST_CASE("a transcript of a few words is used if it is right, and only then") {
  const std::string text = GENERATE("Hello, world", "Goodbye");
  const Speech speech = synthesise(text);
  CHECK(hear(speech.recording, text).notices.empty());
  CHECK_THAT(hear(speech.recording, "Happy birthday, Anna").notices, mentions("does not match"));
}

TEST_CASE("a transcript that cannot be used is reported, and leaves the shapes as they were") {
  const auto [text, notice] = GENERATE(table<std::string, std::string>(
      {{"Quarterly electricity charges increased significantly during January.", "does not match"},
       {"Привет, как твои дела сегодня?", "not English"}}));
  const Speech speech = synthesise(message);
  const Heard heard = hear(speech.recording, text);
  CHECK_THAT(heard.notices, mentions(notice));
  CHECK(rhubarbJson(heard) == rhubarbJson(hear(speech.recording)));
  CHECK(heard.words.back().end == Approx(speech.utterance.words.back().end).margin(0.3));
}

TEST_CASE("another language moves the mouth") {
  const Speech speech = synthesise("Mi mamá puso mucha sopa sobre la mesa para su familia.", {"es"});
  CHECK(agreement(hear(speech.recording), speech.utterance) > 0.6);
}

TEST_CASE("silence and steady noise leave the mouth at rest, with a notice") {
  const auto [count, level] = GENERATE(table<int, float>({{0, 0}, {1, 0}, {32000, 0}, {32000, 0.1F}}));
  std::minstd_rand random(1);
  std::vector<float> samples(count);
  for (float& sample : samples) sample = level * (static_cast<float>(random() % 201) / 100 - 1);
  const Heard heard = hear(monoRecording(samples), GENERATE("", "Hello there"));
  CHECK(heard.duration == Approx(count / 16000.0));
  CHECK(std::ranges::all_of(heard.cues, [](const MouthCue& cue) { return cue.viseme == Viseme::Sil; }));
  CHECK_THAT(heard.notices, mentions("no speech"));
}

TEST_CASE("a quiet recording with long pauses keeps its times to the end") {
  constexpr int takes = 4;
  constexpr int period = 12;  // Seconds
  const Speech speech = synthesise(message);
  std::vector<float> take = drain(speech.recording({16000, 1})).samples;
  take.resize(size_t{period} * 16000);
  std::vector<float> samples;
  std::string transcript;
  for (int i = 0; i < takes; ++i) {
    for (const float sample : take) samples.push_back(sample / 50);
    transcript.append(message).append("\n");
  }
  const Heard heard = hear(monoRecording(samples), transcript);
  const std::vector<Word>& said = speech.utterance.words;
  for (int i = 0; i < takes; ++i) {
    CHECK(heard.words.at(i * said.size() + 2).start == Approx(i * period + said[2].start).margin(0.1));
    CHECK(shapeAt(heard, (i + 1) * period - 1) == 'X');
  }
}

TEST_CASE("what was heard before changes nothing") {
  const Recording recording = synthesise(message).recording;
  const std::string fresh = rhubarbJson(Recogniser().recognise(recording, message, [](const std::string&) {}));
  hear(synthesise("Something else entirely", {"en+f2"}).recording, "Something else entirely");
  CHECK(rhubarbJson(hear(recording, message)) == fresh);
}

TEST_CASE("a missing model, a bad recording and a bad transcript are named") {
  const Scratch scratch;
  CHECK_THROWS_AS(Recogniser(scratch.path()), MachineError);
  CHECK_THROWS_WITH(Recogniser(scratch.path()), mentions("pocketsphinx-en-us"));
  CHECK_THROWS_WITH(hear(recordingOf(scratch.write("notes.wav", "not sound"))), mentions("notes.wav"));
  CHECK_THROWS_WITH(hear(monoRecording({0}), "caf\xE9"), mentions("transcript") && mentions("UTF-8"));
}

}  // namespace depthline
