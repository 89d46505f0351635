#pragma once

#include <array>

#include "render/gaussian.hpp"
#include "render/reducer.hpp"

namespace depthline {

/// The whole frame, reduced and blurred at the five widths of three.js's UnrealBloomPass, and summed.
class Glow {
 public:
  /// Ends and runs `fusion`, which is on the Reducer's common canvas. `radius` moves weight from the narrow levels to
  /// the wide ones.
  void update(gl::Programs& programs, Fusion& fusion, float radius);

  const gl::Texture& texture() const { return levels_[0].summed; }

  /// Texels to a pixel of `canvas`.
  vec2 scaleOn(const Canvas& canvas) const { return vec2(frame_) / vec2(blockSide * canvas.frame); }

 private:
  struct Level {
    gl::Texture blurred{"glow level"};
    gl::Texture summed{"glow sum"};  ///< With all coarser levels
    Gaussian gaussian;
  };

  Reducer reducer_;
  std::array<Level, 5> levels_;
  ivec2 frame_{0};
};

}  // namespace depthline
