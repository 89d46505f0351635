#pragma once

#include <optional>

#include "media/audio.hpp"

namespace depthline {

/// The integrated loudness in LUFS (ITU-R BS.1770) of a sound padded with silence to `duration`. None for silence.
std::optional<double> loudnessOf(AudioSource& sound, double duration);

/// When music has to make way for a voice.
class Ducking {
 public:
  /// Reads all of the voice. Speech is what comes near the level of its own loud parts, however quiet they are.
  explicit Ducking(AudioSource& voice);

  /// 1 under speech and through short pauses, and 0 away from it. It rises ahead of speech and falls slowly after.
  double at(double time) const;

 private:
  struct Span {
    double start;
    double end;
  };

  std::vector<Span> speech_;
};

}  // namespace depthline
