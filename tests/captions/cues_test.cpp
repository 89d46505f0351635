#include <random>

#include "captions/grouping.hpp"
#include "captions/subtitle_file.hpp"
#include "captions/unicode.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace depthline {
namespace {

using Texts = std::vector<std::string>;

std::vector<Cue> read(std::string_view bytes) { return readSubtitles(Scratch().write("a.srt", bytes)); }

Texts textsOf(const std::vector<Cue>& cues) {
  Texts texts;
  for (const Cue& cue : cues) texts.push_back(cue.text);
  return texts;
}

/// A word every quarter of a second.
std::vector<Word> spoken(std::string_view text) {
  std::vector<Word> words;
  for (const std::string_view word : split(text, ' ')) {
    const double start = 0.25 * static_cast<double>(words.size());
    words.push_back({start, start + 0.25, fmt::format("{} ", word)});
  }
  return words;
}

TEST_CASE("an SRT file reads the same however it was saved") {
  const std::string clean = "1\n00:00:01,000 --> 00:00:02,500\nOne\ntwo\n\n2\n01:02:03,004 --> 01:02:04,000\n42\n\n";
  const std::string saved = GENERATE_COPY(
      as<std::string>(), clean,
      "\ufeff1\r\n00:00:01,000 --> 00:00:02,500\r\nOne \r\ntwo\r\n \r\n\r\n2\r\n01:02:03,004 --> 01:02:04,000\r\n42",
      "1\r0:00:01.0-->0:00:02.5 X1:3\rOne\rtwo\r2\r1:02:03.004 --> 1:02:04\r42\r",
      "\n01:02:03,004 --> 01:02:04,000\n42\n\n00:00:01,000 --> 00:00:02,500\n{\\an8}<font "
      "color=\"red\">One</font>\\Ntwo");
  CHECK(srtOf(read(saved)) == clean);
}

TEST_CASE("WebVTT's header, notes, settings, tags and entities") {
  const auto cues = read(
      "WEBVTT - a title\nKind: captions\n\nNOTE a remark\nof two lines\n\nSTYLE\n::cue { color: red }\n\n"
      "first cue\n00:01.000 --> 00:02.000 align:start line:0\n<v Ann><i.loud>a</i><00:01.500><b><u>b</u></b>c\n\n"
      "00:03.000 --> 00:04.000\n&lt;i&gt; &amp; &#x101; R&D {\\x} <ruby>漢<rt>かん</rt></ruby>\n");
  REQUIRE(textsOf(cues) == Texts{"abc", "<i> & ā R&D {\\x} 漢"});
  CHECK(cues[0].emphasis == std::vector<uint8_t>{Italic, Bold | Underline, 0});
  CHECK(cues[1].start == 3);
  CHECK(srtOf({cues[0]}) == "1\n00:00:01,000 --> 00:00:02,000\n<i>a</i><u><b>b</b></u>c\n\n");
}

TEST_CASE("cues that overlap become lines of one") {
  const auto cues = read("00:01,0 --> 00:03,0\na\n\n00:02,0 --> 00:04,0\nb\n");
  REQUIRE(textsOf(cues) == Texts{"a", "a\nb", "b"});
  CHECK(std::vector{cues[0].end, cues[1].start, cues[1].end, cues[2].end} == std::vector<double>{2, 2, 3, 4});
}

TEST_CASE("a bad subtitle file is refused with its cause and line") {
  const std::string good = "1\n00:00:01,000 --> 00:00:02,000\nfine\n\n2\n";
  CHECK_THROWS_WITH(read(good + "00:00:03,000 --> 00:00:04,000\ncaf\xe9\n"),
                    mentions("a.srt: line 7") && mentions("0xE9") && mentions("UTF-8"));
  CHECK_THROWS_WITH(read("\xff\xfe"
                         "1"),
                    mentions("UTF-16"));
  CHECK_THROWS_WITH(read(good + "00:00:03,000 -> 00:00:04,000\nx"), mentions("line 6") && mentions("expected times"));
  CHECK_THROWS_WITH(read(good + "00:00:03,000 --> 00:00:01,000\nx"), mentions("line 6") && mentions("before"));
  CHECK_THROWS_WITH(read(""), mentions("no captions"));
}

TEST_CASE("any text comes back from an SRT file as it went in") {
  const Texts parts{"<", ">", "</", "i", "b", "font ", "{", "}", "\\", "N", "n", "&lt;", "x", "ā", "-->"};
  std::mt19937 random(1);
  std::vector<Cue> cues;
  for (double time = 0; cues.size() < 300; ++time) {
    cues.push_back({{}, time, time + 1});
    for (int part = 0; part < 8; ++part) cues.back().append(parts[random() % parts.size()]);
    cues.back().append(".");
  }
  CHECK(textsOf(read(srtOf(cues))) == textsOf(cues));
  CHECK_THAT(srtOf(groupWords(spoken("{a} <c> 1 < 2 C:\\dir"), {})), mentions("{a} <c> 1 < 2 C:\\dir"));
}

TEST_CASE("captions end with sentences, and by choice at commas") {
  CHECK(textsOf(groupWords(spoken("Ask Dr. Lee. It is 3.5 km!"), {})) == Texts{"Ask Dr. Lee.", "It is 3.5 km!"});
  CHECK(textsOf(groupWords(spoken("When we came, the well-known house was dark"), {.columns = 32})) ==
        Texts{"When we came,", "the well-known house was dark"});
  CHECK(textsOf(groupWords(spoken("a b c d e f"), {.words = 4})) == Texts{"a b c", "d e f"});
}

TEST_CASE("captions start with their words, and leave in a long pause") {
  const std::vector<Word> words{{1, 1.5, "One. "}, {1.6, 2, "Two\r\n"}, {2, 2.5, "three "}, {5, 6, "four"}};
  const auto cues = groupWords(words, {});
  REQUIRE(textsOf(cues) == Texts{"One.", "Two three", "four"});
  CHECK(std::vector{cues[0].start, cues[0].end, cues[1].start, cues[2].start} == std::vector{1.0, 1.6, 1.6, 5.0});
  CHECK(cues[1].end == Approx(3.2));
}

TEST_CASE("text with no spaces is split within the limit, and nothing is lost") {
  const std::string text = GENERATE(std::string("今日はとても良い天気なので、公園まで歩いて行きましょう。楽しみです。"),
                                    std::string(70, 'x'));
  const auto cues = groupWords(std::vector<Word>{{0, 6, text}}, {.columns = 24});
  std::string joined;
  for (const Cue& cue : cues) {
    CHECK(columnsOf(cue.text) <= 24);
    CHECK_FALSE(endsClause(codePoints(cue.text)[0]));
    CHECK(cue.start == Approx(6.0 * joined.size() / text.size()));
    joined += cue.text;
  }
  CHECK(joined == text);
}

}  // namespace
}  // namespace depthline
