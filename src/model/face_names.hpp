#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace depthline {

/// Oculus's visemes, in its order.
constexpr std::array<std::string_view, 15> visemeNames{"viseme_sil", "viseme_PP", "viseme_FF", "viseme_TH", "viseme_DD",
                                                       "viseme_kk",  "viseme_CH", "viseme_SS", "viseme_nn", "viseme_RR",
                                                       "viseme_aa",  "viseme_E",  "viseme_I",  "viseme_O",  "viseme_U"};

/// The place in `visemeNames` of a name in any spelling.
std::optional<size_t> visemeOf(std::string_view name);

/// A morph target that is named for the sounds it shapes, such as "vrc.v_aa", "F_V" or "h_teeth.t_SH_CH_h".
struct SoundName {
  std::array<int, visemeNames.size()> fit{};  ///< For each viseme: 0 if it is none of the sounds, and higher is better
  bool lowerLip = false;                      ///< One of a pair, such as "MPB_Down" and "MPB_Up"
  bool aw = false;                            ///< The vowel of "law", which is wider than O
};

SoundName soundNameOf(std::string_view name);

/// What may move apart from the rest of a face. `Mouth` is what speech needs, and `Smile` the corners of the lips.
enum class FacePart { None, Mouth, Smile, Blinks, Gaze, Brows, Head };

/// What a morph target's name says that it moves.
FacePart facePartOf(std::string_view name);

}  // namespace depthline
