#pragma once

#include "render/look.hpp"
#include "render/relief.hpp"

namespace depthline {

/// Depth as grey: exact at pixel centres, unless the scene blurs or repeats it.
class DepthLook : public Look {
 public:
  explicit DepthLook(gl::Programs& programs) : source_(programs), relief_(programs) {}

  void prepare(const Shot& shot, bool precise) override;
  void supply(const Shot& shot, Fusion& fusion) override;

 private:
  DepthSource source_;
  Relief relief_;
  bool fromRelief_ = false;
};

}  // namespace depthline
