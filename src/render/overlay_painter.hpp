#pragma once

#include "render/fusion.hpp"

namespace depthline {

/// Draws the blocks under a shot's overlay again, with the overlay on top. The rest of the frame pays nothing for it.
class OverlayPainter {
 public:
  /// `ended` has its ending, and has run.
  void paint(gl::Programs& programs, const Overlay& overlay, const Fusion& ended);

 private:
  gl::Buffer pixels_{"overlay"};
  gl::Texture view_{"overlay"};
};

}  // namespace depthline
