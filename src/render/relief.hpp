#pragma once

#include "render/depth_source.hpp"

namespace depthline {

/// How many times finer than at 1080 high the relief and the curves of a shot are sampled, from 1 to 4.
int detailOf(const Shot& shot);

/// The shape, as a size in pixels, of one of the copies into which `depth.repeat` divides a frame.
ivec2 copySize(const Scene& scene, ivec2 frame);

/// The depth of a whole frame, shaped as the scene says, and smoothed so that its edges have no steps.
class Relief {
 public:
  explicit Relief(gl::Programs& programs) : programs_(programs), source_(programs) {}

  void update(const Shot& shot);

  /// Removes the facets and terraces that a lit surface would show.
  void polish(const Shot& shot);

  /// The size of a face, against one that has the frame to itself. Heights shrink with it.
  float scale() const { return scale_; }

  /// The corners of a rectangle outside which the depth is 0, in the coordinates of depth/relief.glsl. There may be
  /// none.
  std::optional<vec4> footprint(const Shot& shot) const;

  /// Sets the uniforms of depth/relief.glsl.
  void bind(gl::Program& program) const;

 private:
  gl::Programs& programs_;
  DepthSource source_;
  Gaussian gaussian_;
  gl::Texture smoothed_{"relief"};
  gl::Texture blurred_{"blurred relief"};
  gl::Texture halfPolished_{"relief polished across"};
  const gl::Texture* map_ = nullptr;
  Rect drawn_;  ///< Of the map, which is flat beyond it
  float aspect_ = 1;
  vec2 repeat_{1};
  vec4 border_{0};
  float scale_ = 1;
};

}  // namespace depthline
