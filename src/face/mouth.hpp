#pragma once

#include "face/keys.hpp"
#include "speech/utterance.hpp"

namespace depthline {

/// Adds the mouth's tracks, as visemes and as ARKit's targets. Without `loudness`, the voice is taken to be even.
void addMouth(Clip& clip, const Utterance& utterance, KeyRange keys, float amount);

}  // namespace depthline
