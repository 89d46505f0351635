#pragma once

#include "model/framing.hpp"
#include "scene/setting.hpp"

namespace depthline {

/// A scene's `model`, loaded, bound to its motion and framed. The setting must outlive it.
class Actor {
 public:
  Actor(const Setting& model, float aspect);

  const Performance& performance() const { return performance_; }
  Pose pose(const Moment& moment) const;
  const Lens& lens() const { return lens_; }

 private:
  const Setting& model_;
  Performance performance_;
  Lens lens_;
};

}  // namespace depthline
