#pragma once

#include "gl/program.hpp"
#include "render/culler.hpp"
#include "render/shot.hpp"
#include "render/texture_cache.hpp"

namespace depthline {

/// Draws a pose into a depth buffer.
class DepthRaster {
 public:
  explicit DepthRaster(gl::Programs& programs) : programs_(programs) {}

  /// Returns a rectangle of the buffer outside which it is empty.
  Rect draw(const Shot& shot, const Canvas& canvas);

  /// (distance - near) / (far - near) at the pixel centres of the last canvas, top row first; 1 where there is nothing.
  const gl::Texture& buffer() const { return buffer_; }

 private:
  void flush(const Lens& lens, const Surface* cutout);

  gl::Programs& programs_;
  TextureCache textures_;
  gl::Texture buffer_{"depth"};
  gl::Object framebuffer_{GL_FRAMEBUFFER, "depth"};
  gl::Object vertexArray_{GL_VERTEX_ARRAY, "depth"};
  gl::Buffer positionBuffer_{"positions"};
  gl::Buffer cutoutBuffer_{"cutouts"};
  gl::Buffer indexBuffer_{"indices"};
  Culler culler_;
};

}  // namespace depthline
