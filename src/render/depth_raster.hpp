#pragma once

#include "gl/program.hpp"
#include "render/shot.hpp"
#include "render/texture_cache.hpp"

namespace depthline {

/// Draws a pose into a depth buffer. Triangles are culled before OpenGL sees them, because a software renderer
/// spends far longer on one that it drops, and on one thread.
class DepthRaster {
 public:
  explicit DepthRaster(gl::Programs& programs) : programs_(programs) {}

  /// Returns a rectangle of the buffer outside which it is empty.
  Rect draw(const Shot& shot, const Canvas& canvas);

  /// (distance - near) / (far - near) at the pixel centres of the last canvas, top row first; 1 where there is nothing.
  const gl::Texture& buffer() const { return buffer_; }

 private:
  void collect(const Part& part, const mat4& toClip);
  void flush(const Lens& lens, const Surface* cutout);

  gl::Programs& programs_;
  TextureCache textures_;
  gl::Texture buffer_{"depth"};
  gl::Object framebuffer_{GL_FRAMEBUFFER, "depth"};
  gl::Object vertexArray_{GL_VERTEX_ARRAY, "depth"};
  gl::Buffer positionBuffer_{"positions"};
  gl::Buffer cutoutBuffer_{"cutouts"};
  gl::Buffer indexBuffer_{"indices"};

  std::vector<vec4> positions_;   ///< In clip space, of the parts since the last flush
  std::vector<uint8_t> outside_;  ///< For each of those, a bit for each plane that it is beyond
  std::vector<uint32_t> indices_;
  vec2 lower_{0};  ///< Bounds of all that was drawn, from -1 to 1
  vec2 upper_{0};
};

}  // namespace depthline
