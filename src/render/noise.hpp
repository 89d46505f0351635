#pragma once

namespace depthline {

/// As in shaders/noise.glsl.
constexpr double noisePeriod = 4096;

}  // namespace depthline
