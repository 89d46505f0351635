#include "speech/dictionary.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "speech/espeak.hpp"
#include "speech/words.hpp"

namespace depthline {
namespace {

/// Longer than any word or number. A run of such text is left unspoken.
constexpr size_t longestWord = 100;

/// A word as the dictionary would spell it. Signs that are read aloud stay, and so make it unknown.
std::string spellingOf(const Word& word) {
  std::string spelling = lowerCase(word.text);
  for (const std::string_view mark : {"’", "‘", "“", "”", "«", "»", "…", "—", "–", "\u00A0"}) {
    for (size_t at = 0; (at = spelling.find(mark, at)) != std::string::npos;) {
      spelling.replace(at, mark.size(), 1, mark == "’" ? '\'' : ' ');
    }
  }
  std::ranges::replace_if(
      spelling,
      [](uint8_t c) {
        return c < ' ' || std::string_view("\"()[]{}<>*_\\|").find(static_cast<char>(c)) != std::string_view::npos;
      },
      ' ');
  constexpr std::string_view silent = " '-.,;:!?";
  spelling.erase(spelling.find_last_not_of(silent) + 1);
  return spelling.erase(0, spelling.find_first_not_of(silent));
}

using Entries = std::unordered_map<std::string_view, std::vector<Pronunciation>>;

/// Fills in those of `entries` that the dictionary has. Its lines are "read R EH D" and "read(2) R IY D".
void lookUp(Entries& entries, std::string_view dictionary) {
  for (const std::string_view line : split(dictionary, '\n')) {
    const auto entry = entries.find(line.substr(0, std::min(line.find(' '), line.find('('))));
    if (entry == entries.end()) continue;
    Pronunciation phones;
    for (const std::string_view name : split(line, ' ')) {
      if (const auto phone = phoneNamed(name)) phones.push_back(*phone);
    }
    if (!phones.empty()) entry->second.push_back(phones);
  }
}

/// Most words of English are in the dictionary, though in a very short text all may be names.
bool isEnglish(const std::vector<std::string>& spellings, const Entries& entries) {
  int known = 0, unknown = 0, otherScript = 0;
  for (const std::string& spelling : spellings) {
    const std::u32string characters = codePoints(spelling);
    if (!entries.at(spelling).empty()) {
      ++known;
    } else if (std::ranges::any_of(characters, [](char32_t c) { return c >= 0x370 && isSpoken(c); })) {
      ++otherScript;
    } else if (spelling.find_first_of("0123456789") == std::string::npos) {
      ++unknown;
    }
  }
  return otherScript <= known && unknown <= known + 3;
}

}  // namespace

std::optional<Script> englishScript(const std::vector<Word>& words, const Path& dictionary) {
  std::vector<std::string> spellings(words.size());
  std::ranges::transform(words, spellings.begin(), spellingOf);
  Entries entries;
  for (const std::string& spelling : spellings) entries[spelling];
  lookUp(entries, readFile(dictionary));
  if (!isEnglish(spellings, entries)) return std::nullopt;

  std::vector<std::string> unknown;
  for (const auto& [spelling, ways] : entries) {
    if (ways.empty() && spelling.size() <= longestWord) unknown.emplace_back(spelling);
  }
  const std::vector<std::string> guesses = unknown.empty() ? unknown : espeak::englishIpa(unknown);
  for (size_t i = 0; i < unknown.size(); ++i) {
    Pronunciation phones = phonesOfIpa(guesses[i]);
    std::erase(phones, Phone::SIL);
    if (!phones.empty()) entries.at(unknown[i]).push_back(phones);
  }

  Script script;
  for (const std::string& spelling : spellings) script.push_back(entries.at(spelling));
  return script;
}

}  // namespace depthline
