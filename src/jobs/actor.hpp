#pragma once

#include "jobs/narration.hpp"
#include "model/performance.hpp"

namespace depthline {

/// One of a scene's models, loaded, and bound to its motion and to the speech. The scene must outlive it.
class Actor {
 public:
  /// `key` names `model` in errors.
  Actor(const Scene& scene, const Setting& model, const std::string& key, Narration& narration, Assets& assets);

  const Setting& settings() const { return model_; }
  const Performance& performance() const { return performance_; }

  /// Without the morphs.
  Placement placement(const Moment& moment) const;
  Pose pose(const Moment& moment) const;

 private:
  const Setting& model_;
  Performance performance_;
};

}  // namespace depthline
