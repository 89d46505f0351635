#include "speech/synthesis.hpp"

#include <future>

#include "support/decode.hpp"
#include "utterances.hpp"

namespace depthline {
namespace {

std::vector<float> samplesSaying(std::string_view text, const Voice& voice = {}) {
  return drain(synthesise(text, voice).recording({22050, 1})).samples;
}

double secondsSaying(std::string_view text, const Voice& voice = {}) {
  return synthesise(text, voice).utterance.duration;
}

}  // namespace

TEST_CASE("synthesis gives each sound its shape") {
  using enum Viseme;
  const Utterance utterance = synthesise("moss, food, bee").utterance;
  checkWellFormed(utterance, "moss, food, bee");
  std::vector<Viseme> shapes;
  for (const MouthCue& cue : utterance.cues) {
    if (cue.viseme != Sil) shapes.push_back(cue.viseme);
  }
  CHECK(shapes == std::vector{PP, O, SS, FF, U, DD, PP, I});
}

TEST_CASE("synthesised words, shapes and sound keep time together") {
  const Speech speech = synthesise("Far. Far. Far.");
  const Utterance& utterance = speech.utterance;
  CHECK(drain(speech.recording({48000, 2})).duration() == Approx(utterance.duration).margin(0.002));
  const auto loudnessAt = [&](double time) {
    return utterance.loudness.at(std::lround(time * Utterance::loudnessRate));
  };
  REQUIRE(utterance.words.size() == 3);
  for (size_t i = 1; i < 3; ++i) {
    const double pause = (utterance.words[i - 1].end + utterance.words[i].start) / 2;
    const double vowel = (utterance.words[i].start + utterance.words[i].end) / 2;
    CHECK(shapeAt(utterance, pause) == 'X');
    CHECK(loudnessAt(pause) == 0);
    CHECK(shapeAt(utterance, vowel) == 'D');
    CHECK(loudnessAt(vowel) > 0.5);
  }
}

TEST_CASE("the same words give the same samples, on any thread and after any others") {
  const Voice voice{GENERATE("en-us", "en-us+whisper")};
  const auto say = [&] { return samplesSaying("Hello, world", voice); };
  const std::vector<float> first = say();
  auto second = std::async(std::launch::async, say);
  auto third = std::async(std::launch::async, say);
  CHECK(samplesSaying("Guten Tag", {"de"}).size() != first.size());
  CHECK((second.get() == first));
  CHECK((third.get() == first));
}

TEST_CASE("a voice picks the language, the speaker and the pace") {
  const std::vector<float> german = samplesSaying("21", {"de"});
  CHECK((german == samplesSaying("21", {"German"})));
  CHECK((german != samplesSaying("21", {"fr"})));
  CHECK((german != samplesSaying("21", {"de+f3"})));
  CHECK((samplesSaying("21", {"en_US"}) == samplesSaying("21")));
  CHECK(secondsSaying("one two three four", {"en", 100}) > 1.7 * secondsSaying("one two three four", {"en", 200}));
}

TEST_CASE("markup is said as text") {
  // As markup, each of these would be a short sound or a long pause.
  CHECK(secondsSaying("<mark name='one two three'/>a") > secondsSaying("mark name one two three"));
  CHECK(secondsSaying("[[eI]] [[through]]") > secondsSaying("e I through") * 0.8);
  CHECK(secondsSaying("[[12345]]") > secondsSaying("12345") * 0.8);
  CHECK((samplesSaying("one \001400S two") == samplesSaying("one  400S two")));
  const std::string text = R"({\an8}a <b>b</b> [[c]] \N &amp;)";
  checkWellFormed(synthesise(text).utterance, text);
}

TEST_CASE("words in other scripts are kept whole and timed") {
  const auto [voice, text] = GENERATE(table<std::string, std::string>({{"ar", "مرحبا بالعالم"},
                                                                       {"ja", "こんにちは、せかい"},
                                                                       {"mi", "Tēnā koutou — kia ora!"},
                                                                       {"en", "I owe $5.50 🙂\r\n"}}));
  const Utterance utterance = synthesise(text, {voice}).utterance;
  checkWellFormed(utterance, text);
  REQUIRE(utterance.words.size() >= 2);
  for (const Word& word : utterance.words) CHECK(word.end > word.start);
}

TEST_CASE("what cannot be said is refused") {
  CHECK_THROWS_AS(synthesise("a", {"en-uss"}), InputError);
  CHECK_THROWS_WITH(synthesise("a", {"en-uss"}), mentions("no voice \"en-uss\"") && mentions("en-us,"));
  CHECK_THROWS_WITH(synthesise("a", {"en+nobody"}), mentions("variant of a voice \"nobody\""));
  CHECK_THROWS_WITH(synthesise("a", {"en", 20}), mentions("80 to 450"));
  CHECK_THROWS_WITH(synthesise(" \n"), mentions("empty"));
  CHECK_THROWS_WITH(synthesise("..."), mentions("nothing that the voice"));
  CHECK_THROWS_WITH(synthesise("caf\xE9"), mentions("UTF-8"));
  CHECK_THROWS_WITH(synthesise(std::string(50'001, 'a')), mentions("50000 at most"));
}

}  // namespace depthline
