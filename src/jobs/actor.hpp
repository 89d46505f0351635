#pragma once

#include "jobs/narration.hpp"
#include "model/framing.hpp"

namespace depthline {

/// A scene's `model`, loaded, bound to its motion and to the speech, and framed. The scene must outlive it.
class Actor {
 public:
  Actor(const Scene& scene, float aspect, Narration& narration, Assets& assets, const Notify& notify);

  const Performance& performance() const { return performance_; }
  Pose pose(const Moment& moment) const;

  /// What the scene leaves out is fitted once, at the start, and then keeps its place relative to the target.
  Lens lens(const Moment& moment) const;

 private:
  const Setting& model_;
  Performance performance_;
  Lens lens_;
};

}  // namespace depthline
