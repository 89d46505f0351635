#pragma once

#include "render/glow.hpp"
#include "render/look.hpp"

namespace depthline {

/// Runs a scene's post passes on a look, in as few shaders as what they read allows.
class PostChain {
 public:
  explicit PostChain(gl::Programs& programs) : programs_(programs) {}

  /// Does the work that all rectangles of the frame share. The arguments must last until the next call.
  void prepare(const Shot& shot, Look& look, std::span<const Setting> passes);

  /// All of the picture but its ending.
  Fusion fuse(const Canvas& canvas) { return fuse(canvas, passes_.size()); }

 private:
  /// The look and the first `count` passes.
  Fusion fuse(const Canvas& canvas, size_t count);

  gl::Programs& programs_;
  const Shot* shot_ = nullptr;
  Look* look_ = nullptr;
  std::span<const Setting> passes_;
  std::map<size_t, Glow> glows_;  ///< By the index of the pass
};

}  // namespace depthline
