#pragma once

#include <functional>

#include "gl/program.hpp"
#include "render/shot.hpp"

namespace depthline {

/// Blurs a texture into one of the same size or smaller.
class Gaussian {
 public:
  struct Job {
    const gl::Texture& source;
    gl::Texture& result;  ///< Allocated by the caller; it covers the same picture as the source
    vec2 sigma;           ///< In source texels; at least 0.4
    Rect region;          ///< The part of the result that is wanted
    std::string shape;    ///< A file that defines SHAPE, which changes each source texel as it is read
    std::function<void(gl::Program&)> setShape;
  };

  void run(gl::Programs& programs, const Job& job);

 private:
  gl::Texture halfway_{"blurred across"};
};

}  // namespace depthline
