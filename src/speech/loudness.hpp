#pragma once

#include <vector>

#include "speech/recording.hpp"

namespace depthline {

/// `Utterance::loudness` alone, for the cost of decoding the sound once.
std::vector<float> loudnessOf(const Recording& recording);

}  // namespace depthline
