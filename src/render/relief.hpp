#pragma once

#include "render/depth_raster.hpp"
#include "render/gaussian.hpp"

namespace depthline {

/// How many times finer than at 1080 high the relief and the curves of a shot are sampled, from 1 to 4.
int detailOf(const Shot& shot);

/// The depth of a whole frame, shaped as the scene says, and smoothed so that its edges have no steps.
class Relief {
 public:
  explicit Relief(gl::Programs& programs) : programs_(programs), raster_(programs) {}

  void update(const Shot& shot);

  /// Sets the uniforms of depth/relief.glsl.
  void bind(gl::Program& program) const;

 private:
  gl::Programs& programs_;
  DepthRaster raster_;
  Gaussian gaussian_;
  gl::Texture smoothed_{"relief"};
  gl::Texture blurred_{"blurred relief"};
  const gl::Texture* map_ = nullptr;
  Rect drawn_;  ///< Of the map, which is flat beyond it
  float aspect_ = 1;
};

}  // namespace depthline
