#pragma once

#include <span>

#include "jobs/assets.hpp"
#include "model/clip.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// Throws an InputError if `audio`, `say` and `text` contradict each other.
void checkSpeechKeys(const Scene& scene);

/// Throws an InputError if a length that follows from the speech or the motion is more than `duration` may be.
double checkedFilmLength(double seconds);

/// A scene's speech, from `audio` or `say`, on its own clock. Its arguments must outlive it.
class Narration {
 public:
  /// Synthesises the words, or decodes all of the recording and so checks it.
  Narration(const Scene& scene, Assets& assets, Notify notify);

  /// Whether there is any speech. Without it, the duration and the loudness are 0.
  explicit operator bool() const { return recording_ != nullptr; }
  double duration() const { return duration_; }

  /// The scene's `duration`, or else `lead_in`, the speech and `tail` together. None if it has neither.
  std::optional<double> filmDuration() const;

  /// From 0 to 1, smoothed over about a syllable. It may be 0 throughout if no key of the scene follows it.
  float loudnessAt(double time) const;

  /// In the default format; null if there is no speech.
  std::unique_ptr<AudioSource> open() const { return recording_ ? recording_({}) : nullptr; }

  /// A recording is recognised at the first call of any of these three.
  const Utterance& utterance();
  /// Empty, and free, if the scene has no words.
  std::span<const Word> words();
  /// The one clip that is both played in place and exported. It does not depend on `lead_in` or the duration.
  Clip lipSync();

 private:
  const Scene& scene_;
  Assets& assets_;
  Notify notify_;
  Recording recording_;
  double duration_ = 0;
  Utterance utterance_;  ///< Only its loudness, until it has been recognised
  bool recognised_ = false;
};

}  // namespace depthline
