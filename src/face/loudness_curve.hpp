#pragma once

#include <algorithm>
#include <cmath>

#include "speech/utterance.hpp"

namespace depthline {

/// The loudness within `reach` seconds of `time`, weighted towards the middle. Beyond the audio there is silence.
inline float loudnessAround(const Utterance& utterance, double time, double reach) {
  const double middle = time * Utterance::loudnessRate;
  const double radius = reach * Utterance::loudnessRate;
  const auto end = std::min<int64_t>(std::ssize(utterance.loudness), std::llround(std::ceil(middle + radius)));
  double sum = 0;
  for (auto at = std::max<int64_t>(0, std::llround(std::ceil(middle - radius))); at < end; ++at) {
    sum += utterance.loudness[at] * (1 - std::abs(at - middle) / radius);
  }
  return static_cast<float>(sum / radius);
}

}  // namespace depthline
