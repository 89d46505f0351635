#pragma once

#include "render/cloth.hpp"
#include "render/look.hpp"

namespace depthline {

/// The cloth as the camera sees it. Rays are cast at the corners of blocks, and pixels between them look up the cloth's
/// colours. Only a block with a silhouette in it casts rays for each pixel.
class SurfaceLook : public Look {
 public:
  explicit SurfaceLook(gl::Programs& programs) : programs_(programs), cloth_(programs) {}

  void prepare(const Shot& shot, bool precise) override;
  void supply(const Shot& shot, Fusion& fusion) override;

 private:
  void trace();

  gl::Programs& programs_;
  Cloth cloth_;
  Canvas traced_;  ///< What the rest hold of this shot
  gl::Texture corners_{"corners"};
  gl::Buffer blocks_{"blocks"};
  gl::Texture blockView_{"blocks"};
  gl::Buffer edges_{"edges"};
  gl::Buffer edgePixels_{"edge pixels"};
  gl::Texture edgeView_{"edge pixels"};
};

}  // namespace depthline
