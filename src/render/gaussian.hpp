#pragma once

#include "gl/program.hpp"
#include "render/shot.hpp"

namespace depthline {

/// Blurs a texture into one of the same size or smaller.
class Gaussian {
 public:
  /// `result`, which the caller allocates, covers the same picture in the same format. The edge of `valid` stands for
  /// all of the source beyond it, and only the part of the result over `valid` is made, and returned. `sigma` is in
  /// source texels.
  Rect run(gl::Programs& programs, const gl::Texture& source, const Rect& valid, vec2 sigma, const gl::Texture& result);

 private:
  gl::Texture halfway_{"blurred across"};
};

}  // namespace depthline
