#pragma once

#include <vector>

#include "speech/recording.hpp"
#include "speech/utterance.hpp"

namespace depthline {

/// Speech is analysed in this format, and in frames: frame n is the hundredth of a second that starts at n / 100.
constexpr AudioFormat analysisFormat{16000, 1};
constexpr double frameRate = Utterance::loudnessRate;
constexpr int frameSamples = analysisFormat.rate / frameRate;

/// How strong a recording is, as root mean squares at a full scale of 1.
struct Levels {
  double duration = 0;
  std::vector<float> frames;  ///< Each is centred on the start of its frame
  float loud = 0;             ///< Of loud vowels
  float background = 0;       ///< Of the quietest parts, digital silence aside

  /// False for silence and for steady noise.
  bool mayBeSpeech() const;

  /// As in an Utterance.
  std::vector<float> loudness() const;

  /// In order, the frames that stand out from the background, and a little of the pause on either side of them.
  std::vector<int> soundingFrames() const;
};

Levels levelsOf(const Recording& recording);

}  // namespace depthline
