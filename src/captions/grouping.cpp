#include "captions/grouping.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "captions/unicode.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

constexpr double shortPause = 0.15;
constexpr double longPause = 0.7;
constexpr double longestCaption = 7;
constexpr double linger = 0.7;  ///< Seconds that a caption stays after its last word, unless the next is due

/// The words as one line with single spaces, and when each byte of it starts and ends.
struct Script {
  std::string text;
  std::vector<double> starts;
  std::vector<double> ends;
};

Script scriptFrom(std::span<const Word> words) {
  Script script;
  for (const Word& word : words) {
    const auto spoken = static_cast<double>(std::max<size_t>(1, trimmed(word.text).size()));
    const auto timeAt = [&](double byte) { return std::lerp(word.start, word.end, std::min(1.0, byte / spoken)); };
    double byte = 0;
    for (const char letter : word.text) {
      const bool space = static_cast<uint8_t>(letter) <= ' ';
      if (space && (script.text.empty() || script.text.back() == ' ')) continue;
      script.text.push_back(space ? ' ' : letter);
      script.starts.push_back(timeAt(byte));
      script.ends.push_back(timeAt(++byte));
    }
  }
  return script;
}

/// What stays in one caption: a word, as a rule.
struct Piece {
  std::string_view text;
  double start;
  double end;
  int columns;
  bool endsSentence;
};

/// A line may also break after a hyphen or a slash, where a caption should not. What is too long for one caption is
/// split anywhere.
std::vector<size_t> pieceEnds(std::string_view text, int mostColumns) {
  std::vector<size_t> ends;
  size_t start = 0;
  for (const size_t end : endsOf(TextUnit::Piece, text)) {
    const std::string_view piece = text.substr(start, end - start);
    const bool tooLong = columnsOf(piece) > mostColumns;
    if (!tooLong && end < text.size() && !piece.ends_with(' ') && !isUnspaced(codePoints(piece).back())) continue;
    if (tooLong) {
      for (const size_t inner : endsOf(TextUnit::Character, trimmed(piece))) ends.push_back(start + inner);
      if (!ends.empty() && ends.back() > start) ends.pop_back();
    }
    ends.push_back(start = end);
  }
  return ends;
}

/// Abbreviations that ICU's list lacks, and that come before a name.
bool isTitle(std::string_view word) {
  constexpr std::array<std::string_view, 6> titles{"Dr.", "Dra.", "St.", "Sr.", "Sra.", "Mme."};
  return std::ranges::count(titles, trimmed(word)) > 0;
}

std::vector<Piece> piecesOf(const Script& script, int mostColumns) {
  const std::vector<size_t> sentences = endsOf(TextUnit::Sentence, script.text);
  std::vector<Piece> pieces;
  size_t start = 0;
  for (const size_t end : pieceEnds(script.text, mostColumns)) {
    const auto text = std::string_view(script.text).substr(start, end - start);
    pieces.push_back({text, script.starts[start], script.ends[end - 1], columnsOf(text),
                      std::ranges::binary_search(sentences, end) && !isTitle(text)});
    start = end;
  }
  return pieces;
}

/// The price of ending a caption between two pieces, where one more caption costs 1.
double breakCost(const Piece& before, const Piece& after) {
  if (isTitle(before.text)) return 3;
  const std::u32string letters = codePoints(trimmed(before.text));
  // Quotation marks and brackets may close after the comma.
  const auto ending = std::span(letters).last(std::min<size_t>(2, letters.size()));
  if (std::ranges::any_of(ending, endsClause)) return 0;
  return after.start - before.end >= shortPause ? 0.6 : 1.5;
}

/// Where the captions of one phrase end: the cheapest division within the limits, with lengths as even as may be.
std::vector<size_t> divide(std::span<const Piece> phrase, CaptionLimits limits) {
  struct Way {
    double cost;
    size_t from;
  };
  std::vector<Way> best(phrase.size() + 1, {HUGE_VAL, 0});
  best[0].cost = 0;
  for (size_t end = 1; end <= phrase.size(); ++end) {
    const double ending = end < phrase.size() ? breakCost(phrase[end - 1], phrase[end]) : 0;
    int columns = 0;
    for (size_t start = end; start-- > 0;) {
      columns += std::max(1, phrase[start].columns);
      const double fullness =
          std::max({static_cast<double>(columns) / limits.columns, static_cast<double>(end - start) / limits.words,
                    (phrase[end - 1].end - phrase[start].start) / longestCaption});
      if (fullness > 1 && end - start > 1) break;
      const double cost = best[start].cost + 1 + fullness * fullness + ending;
      if (cost < best[end].cost) best[end] = {cost, start};
    }
  }
  std::vector<size_t> ends;
  for (size_t end = phrase.size(); end > 0; end = best[end].from) ends.push_back(end);
  std::ranges::reverse(ends);
  return ends;
}

size_t phraseLength(std::span<const Piece> pieces) {
  size_t length = 1;
  while (length < pieces.size() && !pieces[length - 1].endsSentence &&
         pieces[length].start - pieces[length - 1].end < longPause) {
    ++length;
  }
  return length;
}

void addCaption(std::span<const Piece> pieces, std::vector<Cue>& cues) {
  constexpr double briefest = 0.05;  // Words that take no time, such as lone signs, still show
  Cue cue{{}, std::max(pieces.front().start, cues.empty() ? 0 : cues.back().start + briefest)};
  cue.end = std::max(cue.start, pieces.back().end) + linger;
  cue.append(trimmed({pieces.front().text.begin(), pieces.back().text.end()}));
  if (!cues.empty()) cues.back().end = std::min(cues.back().end, cue.start);
  cues.push_back(std::move(cue));
}

}  // namespace

std::vector<Cue> groupWords(std::span<const Word> words, CaptionLimits limits) {
  const Script script = scriptFrom(words);
  requireUtf8(script.text);
  const std::vector<Piece> pieces = piecesOf(script, limits.columns);
  std::vector<Cue> cues;
  for (std::span left(pieces); !left.empty();) {
    const auto phrase = left.first(phraseLength(left));
    size_t start = 0;
    for (const size_t end : divide(phrase, limits)) {
      addCaption(phrase.subspan(start, end - start), cues);
      start = end;
    }
    left = left.subspan(phrase.size());
  }
  return cues;
}

}  // namespace depthline
