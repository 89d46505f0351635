#pragma once

#include <functional>

#include "gl/objects.hpp"
#include "render/canvas.hpp"

namespace depthline {

/// Draws triangles with four samples to a pixel. It cuts the picture into cells that do not depend on the rectangle
/// that is asked for, because clipping and rounding would otherwise move an edge past a sample here and there.
class Multisampler {
 public:
  /// Makes `result` the canvas, top row first, and leaves it bound for more drawing. `paint` draws a cell into the
  /// viewport, and nothing outside `bounds`, a rectangle of the canvas's frame.
  void draw(const Canvas& canvas, const Rect& bounds, GLenum format, const std::function<void(const Canvas&)>& paint);

  const gl::Texture& result() const { return result_; }

 private:
  void reserve(ivec2 size, GLenum format);

  gl::Object color_;
  gl::Object depth_;
  ivec2 size_{0};
  GLenum format_ = 0;
  gl::Object sampled_{GL_FRAMEBUFFER, "samples"};
  gl::Object resolved_{GL_FRAMEBUFFER, "resolved"};
  gl::Texture result_{"resolved"};
};

/// Lets only this rectangle of the target be drawn into while it lasts.
class Scissor {
 public:
  explicit Scissor(const Rect& rect) {
    glScissor(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
    glEnable(GL_SCISSOR_TEST);
  }
  Scissor(const Scissor&) = delete;
  Scissor& operator=(const Scissor&) = delete;
  ~Scissor() { glDisable(GL_SCISSOR_TEST); }
};

}  // namespace depthline
