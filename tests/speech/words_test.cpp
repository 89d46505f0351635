#include "speech/words.hpp"

#include "utterances.hpp"

namespace depthline {

TEST_CASE("text is cut into words that keep their punctuation") {
  using Texts = std::vector<std::string>;
  const auto cut = [](std::string_view text) {
    Texts texts;
    for (const Word& word : wordsOf(text)) texts.push_back(word.text);
    return texts;
  };
  CHECK(cut("\xEF\xBB\xBFWell — (it's) so.\r\n") == Texts{"Well — ", "(it's) ", "so.\r\n"});
  CHECK(cut("私は猫です。「はい」") == Texts{"私は", "猫です。", "「はい」"});
  CHECK(cut(" \r\n").empty());
}

TEST_CASE("words without times share the time for which the mouth moves") {
  Utterance utterance{.duration = 5,
                      .cues = {{0, 1, Viseme::Sil}, {1, 4, Viseme::AA}, {4, 5, Viseme::Sil}},
                      .words = wordsOf("ab abcde")};
  estimateWordTimes(utterance);
  CHECK(utterance.words[0].start == Approx(1));
  CHECK(utterance.words[1].start == Approx(2));
  CHECK(utterance.words[1].end == Approx(4));
}

TEST_CASE("Rhubarb's cues join neighbours that have one letter") {
  const Utterance utterance{.duration = 1,
                            .cues = {{0, 0.2, Viseme::SS}, {0.2, 0.5, Viseme::DD}, {0.5, 1, Viseme::PP}}};
  CHECK_THAT(rhubarbJson(utterance), mentions(R"({ "start": 0.00, "end": 0.50, "value": "B" },)") &&
                                         mentions(R"({ "start": 0.50, "end": 1.00, "value": "A" })"));
  for (const char letter : std::string_view("ABCDEFGHX"))
    CHECK(rhubarbLetter(visemeOfRhubarb(letter).value_or(Viseme::Sil)) == letter);
  CHECK_FALSE(visemeOfRhubarb('Z'));
}

}  // namespace depthline
