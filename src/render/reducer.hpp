#pragma once

#include "render/fusion.hpp"

namespace depthline {

/// Turns a picture into one with a texel for each block, without letting fine lines beat against the blocks.
class Reducer {
 public:
  /// With linear interpolation of the result, it blurs by this sigma, in pixels.
  static constexpr float sigma = 2.58F;

  /// The whole frame at the one size from which wide blurs are made, so that all output sizes and tiles share them.
  static Canvas commonCanvas(const Shot& shot);

  /// Ends and runs `fusion`, and allocates and fills `result` for `area`. The edges of the fusion's rectangle stand for
  /// any of the area beyond them.
  void run(gl::Programs& programs, Fusion& fusion, const Rect& area, gl::Texture& result);

 private:
  gl::Texture shares_{"shares"};
};

}  // namespace depthline
