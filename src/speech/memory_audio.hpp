#pragma once

#include <cstdint>
#include <vector>

#include "speech/recording.hpp"

namespace depthline {

/// Mono samples, `rate` to the second. They keep their level in every channel.
Recording recordingOf(std::vector<int16_t> samples, int rate);

}  // namespace depthline
