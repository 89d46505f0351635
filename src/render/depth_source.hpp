#pragma once

#include "render/depth_raster.hpp"
#include "render/gaussian.hpp"

namespace depthline {

/// The depth of a shot: its depth map, fitted into the frame, or else that of its pose.
class DepthSource {
 public:
  explicit DepthSource(gl::Programs& programs) : programs_(programs), raster_(programs) {}

  /// Returns a rectangle of the buffer outside which it is empty.
  Rect draw(const Shot& shot, const Canvas& canvas);

  /// 1 - depth at the pixel centres of the last canvas, top row first.
  const gl::Texture& buffer() const { return map_ ? fitted_ : raster_.buffer(); }

 private:
  gl::Programs& programs_;
  DepthRaster raster_;
  Gaussian gaussian_;
  std::shared_ptr<const DepthMap> map_;  ///< What `uploaded_` holds
  std::optional<ivec2> shrunkTo_;        ///< Set once `shrunk_` holds it too
  gl::Texture uploaded_{"depth map"};
  gl::Texture shrunk_{"shrunk depth map"};
  gl::Texture fitted_{"fitted depth map"};
};

/// The width and height that the shot's depth map has, as shares of the frame's. They are 1 if it has none.
vec2 fittedShares(const Shot& shot);

}  // namespace depthline
