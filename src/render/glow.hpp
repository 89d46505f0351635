#pragma once

#include <array>

#include "render/fusion.hpp"
#include "render/gaussian.hpp"

namespace depthline {

/// The whole frame, reduced and blurred at the five widths of three.js's UnrealBloomPass, and summed. It is made from
/// the frame as drawn at one fixed size, so it is the same for every output size and every tile.
class Glow {
 public:
  /// The canvas that the fusion given to `update` must have.
  static Canvas canvasFor(const Shot& shot);

  /// Ends and runs `fusion`. `radius` moves weight from the narrow levels to the wide ones.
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

  gl::Texture shares_{"glow shares"};
  std::array<Level, 5> levels_;
  ivec2 frame_{0};
};

}  // namespace depthline
