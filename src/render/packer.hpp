#pragma once

#include "core/picture.hpp"
#include "render/overlay_painter.hpp"

namespace depthline {

/// Whether a sample has more than 8 bits.
bool isPrecise(PixelFormat format);

/// Makes `picture` ready to take rectangles from a Packer. Its bytes are reused if they are enough.
void layOut(Picture& picture, PixelFormat format, ivec2 size);

/// The last step: pixels to the bytes that an encoder takes.
class Packer {
 public:
  /// Ends and runs `fusion`, and puts its rectangle at `place` in the picture. `place` is on the grid of blocks.
  void pack(gl::Programs& programs, Fusion& fusion, Picture& picture, ivec2 place);

 private:
  gl::Buffer packed_{"picture"};
  OverlayPainter painter_;
};

}  // namespace depthline
