#pragma once

#include "render/look.hpp"
#include "render/relief.hpp"

namespace depthline {

/// Depth as grey: exact at pixel centres, unless the scene blurs it.
class DepthLook : public Look {
 public:
  explicit DepthLook(gl::Programs& programs) : raster_(programs), relief_(programs) {}

  void prepare(const Shot& shot, bool precise) override;
  void supply(const Shot& shot, Fusion& fusion) override;

 private:
  DepthRaster raster_;
  Relief relief_;
  bool fromRelief_ = false;
};

}  // namespace depthline
