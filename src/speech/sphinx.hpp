#pragma once

#include <array>
#include <vector>

#include "speech/acoustic_model.hpp"
#include "speech/levels.hpp"

namespace depthline {

/// The mel filters and the lifter that the model was trained with.
struct MelBank {
  static constexpr int filters = 25;
  static constexpr double lowest = 130;  ///< Hz
  static constexpr double highest = 6800;
  static constexpr int lifter = 22;
};

/// A cepstrum for each frame of `levels`, from Sphinx's front end.
std::vector<Cepstrum> cepstraOf(const Recording& recording, const Levels& levels);

using PerPhone = std::array<float, phoneCount>;
using PerPair = std::array<PerPhone, phoneCount>;

/// The chance of each phone in English: alone, after one other, and after two. Earlier phones index first.
struct Phonotactics {
  PerPhone alone{};
  PerPair afterOne{};
  std::vector<PerPair> afterTwo{phoneCount};
};

/// Reads a Sphinx language model of phones. Throws InputError.
Phonotactics readPhonotactics(const Path& path);

}  // namespace depthline
