#include "speech/words.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace depthline {
namespace {

bool within(char32_t character, char32_t first, char32_t last) { return character >= first && character <= last; }

bool isSpace(char32_t c) {
  return c <= ' ' || c == 0x85 || within(c, 0x2000, 0x2006) || within(c, 0x2008, 0x200B) || c == 0x2028 ||
         c == 0x2029 || c == 0x3000;
}
bool isHiragana(char32_t c) { return within(c, 0x3041, 0x309F); }
bool isKana(char32_t c) { return within(c, 0x3041, 0x30FF); }
bool isIdeograph(char32_t c) { return within(c, 0x3400, 0x9FFF) || within(c, 0x20000, 0x3FFFF); }

/// Whether a phrase of `length` characters ends between two that have no space between them.
bool endsPhrase(char32_t before, char32_t after, int length) {
  constexpr std::u32string_view stops = U"、。，！？：；」』）";
  constexpr std::u32string_view openers = U"「『（";
  if (openers.find(after) != std::u32string_view::npos) return true;
  if (!isSpoken(after)) return false;
  if (stops.find(before) != std::u32string_view::npos) return true;
  // Japanese phrases end in hiragana.
  if (isHiragana(before) && !isHiragana(after) && before != U'っ' && after != U'ー') return true;
  if (isIdeograph(after)) return length >= 4;
  return isKana(after) && length >= 10 &&
         std::u32string_view(U"ーっゃゅょんッャュョン").find(after) == std::u32string_view::npos;
}

size_t bytesOf(char32_t character) {
  return character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
}

/// Roughly the number of sounds.
double lengthOf(const Word& word) {
  double length = 1;
  for (const char32_t c : codePoints(word.text)) {
    if (isSpoken(c)) length += isIdeograph(c) || within(c, '0', '9') ? 4 : isKana(c) ? 2 : 1;
  }
  return length;
}

/// Lays `words` end to end along the cues in which the mouth moves between `from` and `to`; or, with none, evenly.
void spread(std::span<Word> words, const std::vector<MouthCue>& cues, double from, double to) {
  std::vector<MouthCue> moving;
  double seconds = 0;
  for (auto cue = std::ranges::upper_bound(cues, from, {}, &MouthCue::end); cue != cues.end() && cue->start < to;
       ++cue) {
    if (cue->viseme == Viseme::Sil) continue;
    moving.push_back({std::max(cue->start, from), std::min(cue->end, to)});
    seconds += moving.back().end - moving.back().start;
  }
  if (moving.empty()) {
    moving.push_back({from, to});
    seconds = to - from;
  }
  double total = 0;
  for (const Word& word : words) total += lengthOf(word);

  auto cue = moving.begin();
  double time = cue->start;
  for (Word& word : words) {
    word.start = time;
    time += seconds * lengthOf(word) / total;
    for (; time > cue->end + 1e-9 && cue + 1 != moving.end(); ++cue) time += cue[1].start - cue->end;
    word.end = time = std::min(time, cue->end);
  }
}

}  // namespace

bool isSpoken(char32_t c) {
  if (c < 0xC0) return within(c, '0', '9') || within(c, 'a', 'z') || within(c, 'A', 'Z');
  if (within(c, 0xFE00, 0xFF65))
    return within(c, 0xFE70, 0xFEFC) || (within(c, 0xFF10, 0xFF5A) && isSpoken(c - 0xFEE0));
  return !within(c, 0x2000, 0x2BFF) && !within(c, 0x3000, 0x3004) && !within(c, 0x3008, 0x3020) &&
         !within(c, 0x1F000, 0x1FAFF);
}

std::vector<Word> wordsOf(std::string_view text) {
  text = withoutByteOrderMark(text);
  const std::u32string characters = codePoints(text);
  if (std::ranges::all_of(characters, isSpace)) return {};

  std::vector<Word> words;
  size_t start = 0;  // Of the word being gathered
  size_t cut = 0;    // The latest place where a word may start
  size_t at = 0;
  int length = 0;
  char32_t before = 0;
  for (const char32_t character : characters) {
    if (!isSpace(character) && (isSpace(before) || endsPhrase(before, character, length))) {
      // An opening bracket stays with what follows it.
      if (cut == start || isSpace(before) || !isSpoken(character)) cut = at;
    }
    if (isSpoken(character)) {
      if (cut > start && length > 0) {
        words.push_back({.text = std::string(text.substr(start, cut - start))});
        start = cut;
        length = 0;
      }
      cut = start;
      ++length;
    }
    at += bytesOf(character);
    before = character;
  }
  words.push_back({.text = std::string(text.substr(start))});
  return words;
}

void estimateWordTimes(Utterance& utterance) {
  std::vector<Word>& words = utterance.words;
  const auto timed = [](const Word& word) { return word.end > 0; };
  for (auto last = words.begin(); last != words.end();) {
    const auto first = std::find_if_not(last, words.end(), timed);
    last = std::find_if(first, words.end(), timed);
    if (first == last) break;
    spread({first, last}, utterance.cues, first == words.begin() ? 0 : first[-1].end,
           last == words.end() ? utterance.duration : last->start);
  }
}

}  // namespace depthline
