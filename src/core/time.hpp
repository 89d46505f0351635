#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace depthline {

/// Frames a second, as an exact fraction.
struct Rate {
  int frames = 30;
  int seconds = 1;

  double timeOf(int64_t frame) const { return static_cast<double>(frame) * seconds / frames; }

  /// ceil(duration x rate), but 0.1 s at 30 a second is 3 frames although the product comes out a hair above 3.
  int64_t framesIn(double duration) const {
    return std::max<int64_t>(1, static_cast<int64_t>(std::ceil(duration * frames / seconds - slack)));
  }

  static constexpr double slack = 1e-4;  ///< In frames; covers the 32-bit times of glTF
};

}  // namespace depthline
