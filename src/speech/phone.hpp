#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "speech/utterance.hpp"

namespace depthline {

// clang-format off
/// The sounds of the CMU dictionary, and silence.
enum class Phone : uint8_t {
  AA, AE, AH, AO, AW, AY, B, CH, D, DH, EH, ER, EY, F, G, HH, IH, IY, JH, K,
  L, M, N, NG, OW, OY, P, R, S, SH, SIL, T, TH, UH, UW, V, W, Y, Z, ZH
};
// clang-format on
constexpr int phoneCount = 40;

using Pronunciation = std::vector<Phone>;

std::string_view nameOf(Phone phone);
std::optional<Phone> phoneNamed(std::string_view name);

/// The phones that look most like IPA text in any language. Marks of stress, length and tone give none.
Pronunciation phonesOfIpa(std::string_view ipa);

/// The mouth's shape at `progress`, from 0 to 1, through a phone. Diphthongs change theirs in the last third.
Viseme visemeOf(Phone phone, double progress);

}  // namespace depthline
