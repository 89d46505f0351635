#include "speech/phone.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace depthline {
namespace {

struct PhoneFacts {
  std::string_view name;
  std::string_view ipa;  ///< Its own spellings, and those of foreign sounds that look like it
  Viseme shape;
  std::optional<Viseme> glide;
};

using enum Viseme;

constexpr std::array<PhoneFacts, phoneCount> facts{{
    {"AA", "ɑ ɒ ɶ ä", AA},
    {"AE", "æ a ã", AA},
    {"AH", "ʌ ə ɐ ɘ ɤ", E},
    {"AO", "ɔ oː ɞ œ", O},
    {"AW", "aʊ au ɑu", AA, U},
    {"AY", "aɪ ai", AA, I},
    {"B", "b ɓ β ʙ", PP},
    {"CH", "tʃ tɕ ʧ", CH},
    {"D", "d ɖ ɗ ɾ ɽ ɟ", DD},
    {"DH", "ð", TH},
    {"EH", "ɛ e ẽ ε", E},
    {"ER", "ɚ ɜ ɝ", RR},
    {"EY", "eɪ ei", E, I},
    {"F", "f ɸ Φ", FF},
    {"G", "ɡ g ɠ ɢ ɣ ʁ ʀ ɰ", KK},
    {"HH", "h ɦ ħ ʕ x χ ç", KK},
    {"IH", "ɪ ɨ ᵻ ɯ", I},
    {"IY", "i ĩ", I},
    {"JH", "dʒ dʑ ʤ", CH},
    {"K", "k q c", KK},
    {"L", "l ɫ ɭ ʎ ɬ ɮ ɺ", NN},
    {"M", "m ɱ", PP},
    {"N", "n ɳ ɲ", NN},
    {"NG", "ŋ ɴ", KK},
    {"OW", "oʊ əʊ o õ ø ɵ", O},
    {"OY", "ɔɪ", O, I},
    {"P", "p", PP},
    {"R", "ɹ r ɻ", RR},
    {"S", "s", SS},
    {"SH", "ʃ ʂ ɕ ɧ", CH},
    {"SIL", "_", Sil},
    {"T", "t ʈ ʔ", DD},
    {"TH", "θ", TH},
    {"UH", "ʊ ʏ", U},
    {"UW", "u ũ y ʉ", U},
    {"V", "v ʋ", FF},
    {"W", "w ʍ ɥ", U},
    {"Y", "j ʝ", I},
    {"Z", "z", SS},
    {"ZH", "ʒ ʐ ʑ", CH},
}};

}  // namespace

std::string_view nameOf(Phone phone) { return facts[static_cast<size_t>(phone)].name; }

std::optional<Phone> phoneNamed(std::string_view name) {
  const auto* found = std::ranges::find(facts, name, &PhoneFacts::name);
  if (found == facts.end()) return std::nullopt;
  return static_cast<Phone>(found - facts.begin());
}

Pronunciation phonesOfIpa(std::string_view ipa) {
  Pronunciation phones;
  while (!ipa.empty()) {
    size_t longest = 0;
    Phone match{};
    for (int phone = 0; phone < phoneCount; ++phone) {
      for (const std::string_view spelling : split(facts[phone].ipa, ' ')) {
        if (spelling.size() <= longest || !ipa.starts_with(spelling)) continue;
        longest = spelling.size();
        match = static_cast<Phone>(phone);
      }
    }
    if (longest > 0) phones.push_back(match);
    // eSpeak names a change of language in brackets.
    if (ipa.front() == '(') longest = std::min(ipa.find(')'), ipa.size());
    ipa.remove_prefix(std::max<size_t>(longest, 1));
  }
  return phones;
}

Viseme visemeOf(Phone phone, double progress) {
  const PhoneFacts& known = facts[static_cast<size_t>(phone)];
  return progress > 2.0 / 3 ? known.glide.value_or(known.shape) : known.shape;
}

}  // namespace depthline
