#pragma once

#include "jobs/actor.hpp"

namespace depthline {

/// All of a scene's models, and the camera that is fitted to them. The scene must outlive it.
class Cast {
 public:
  Cast(const Scene& scene, float aspect, Narration& narration, Assets& assets, const Notify& notify);

  /// Seconds until the longest motion ends. 0 if nothing moves.
  double duration() const;

  Pose pose(const Moment& moment) const;
  Lens lens(const Moment& moment) const;

 private:
  const Setting& camera_;
  std::vector<Actor> actors_;
  Lens lens_;
};

}  // namespace depthline
