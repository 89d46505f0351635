#pragma once

#include "render/fusion.hpp"

namespace depthline {

/// What a frame shows before its post passes.
class Look {
 public:
  virtual ~Look() = default;

  /// Forgets what it kept of the last film's models.
  virtual void start() {}

  /// Does the work that all rectangles of the frame share. `precise` asks for more than 8 bits.
  virtual void prepare(const Shot& shot, bool precise) = 0;

  /// A rectangle of `whole`, on the grid of blocks, outside which and at whose inner edges the prepared look has no
  /// more than this luminance.
  virtual Rect brighterThan(const Shot& /*shot*/, const Canvas& whole, float /*luminance*/) const { return whole.rect; }

  /// Draws what the fusion's canvas needs, and makes it the fusion's source: a file that defines `void beginSource()`,
  /// run once for a block, and `vec4 source(int i)`, premultiplied, which the background then shows through.
  virtual void supply(const Shot& shot, Fusion& fusion) = 0;
};

}  // namespace depthline
