#pragma once

#include <cstdint>
#include <optional>

#include "model/clip.hpp"
#include "speech/utterance.hpp"

namespace depthline {

/// The amounts run from 0 to 2. 1 is natural, and 0 leaves that part of the face alone.
struct FaceOptions {
  double leadIn = 0;               ///< Seconds before the speech starts. `Motion::leadIn` must be the same.
  std::optional<double> duration;  ///< Seconds, lead-in included. By default the clip ends with the speech.
  uint32_t seed = 0;
  float mouth = 1;   ///< How wide it opens. The lips close fully at any amount above 0.
  float blinks = 1;  ///< How often
  float gaze = 1;
  float brows = 1;
  float head = 1;
};

/// Lip sync and the life around it, for any model: pass it to `Performance::addLipSync`, or write it to a file. An
/// utterance with no cues gives idle motion only. Keys are on the audio's clock, so those of the lead-in are negative,
/// and the motion at a moment of the audio depends on neither the lead-in nor the duration.
Clip animateFace(const Utterance& utterance, const FaceOptions& options = {});

}  // namespace depthline
