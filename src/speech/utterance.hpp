#pragma once

#include <string>
#include <vector>

namespace depthline {

/// The shapes of a speaking mouth: the fifteen of Oculus, in its order.
enum class Viseme { Sil, PP, FF, TH, DD, KK, CH, SS, NN, RR, AA, E, I, O, U };

/// Times, here and below, are seconds from the start of the speech's audio.
struct MouthCue {
  double start = 0;
  double end = 0;
  Viseme viseme = Viseme::Sil;
};

struct Word {
  double start = 0;
  double end = 0;
  std::string text;  ///< As the user wrote it, with its punctuation and the white space that follows it
};

/// What was said, and when.
struct Utterance {
  static constexpr double loudnessRate = 100;

  double duration = 0;
  std::vector<MouthCue> cues;   ///< From 0 to `duration`, without gaps
  std::vector<Word> words;      ///< Joined, they are the whole text. Empty if there is none.
  std::vector<float> loudness;  ///< `loudnessRate` a second: 0 in silence, 1 at this speaker's loud vowels
};

}  // namespace depthline
