#pragma once

#include "model/pose.hpp"
#include "render/canvas.hpp"

namespace depthline {

/// Magnifies clip space so that the canvas's rectangle fills it, with the top row first.
mat4 cropTo(const Canvas& canvas);

/// Gathers the triangles that may show. They are culled before OpenGL sees them, because a software renderer spends far
/// longer on one that it drops, and on one thread.
class Culler {
 public:
  void start(bool nearCuts);

  /// `toClip` ends with a `cropTo`.
  void add(const Part& part, const mat4& toClip);

  /// Forgets the triangles, but not their bounds.
  void clear();

  const std::vector<vec4>& positions() const { return positions_; }  ///< In clip space, of every vertex that was added
  const std::vector<uint32_t>& indices() const { return indices_; }

  /// Holds all that was kept since the start, in a picture of this size.
  Rect bounds(ivec2 size) const;

 private:
  std::vector<vec4> positions_;
  std::vector<uint8_t> outside_;  ///< For each position, a bit for each plane that it is beyond
  std::vector<uint32_t> indices_;
  uint8_t planes_ = 0;  ///< The bits that count
  vec2 lower_{0};       ///< From -1 to 1
  vec2 upper_{0};
};

}  // namespace depthline
