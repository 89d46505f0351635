#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/binding.hpp"
#include "model/motion.hpp"
#include "model/pose.hpp"

namespace depthline {

/// A model with its motion bound to it. Posing does not change it, so threads may share it. Poses point into the
/// model, and last as long as it does.
class Performance {
 public:
  /// Throws InputError for an unknown animation, an unknown target in the morph map, or a clip that drives nothing.
  explicit Performance(std::shared_ptr<const Model> model, const Motion& motion = {});

  const Model& model() const { return *model_; }

  /// Whether a clip moves the mouth, so that there is no need for lip sync.
  bool clipDrivesMouth() const;

  /// Plays a clip of lip sync on top of the others, except for the parts of the face that they move. It changes
  /// neither `duration` nor the framing. A model with no mouth adds to `notices`.
  void addLipSync(const Clip& clip);

  /// Seconds until the motion ends, or until it has looped once. 0 if nothing moves.
  double duration() const;

  /// Throws InputError if the placement names an unknown morph target.
  Pose pose(double time, const Placement& placement = {}) const;

  /// A fixed number of unplaced poses from the whole length of the motion, without speech or facial expression.
  std::vector<Pose> framingPoses() const;

  /// One line for each clip of which some tracks move but drive nothing in this model, or that it cannot speak.
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  double timeIn(const Layer& layer, double time) const;

  std::shared_ptr<const Model> model_;
  MorphIndex morphs_;
  std::vector<Layer> layers_;
  std::vector<std::string> notices_;
  double start_;
  double speed_;
  bool loop_;
  double leadIn_;
  MorphMap morphMap_;
};

}  // namespace depthline
