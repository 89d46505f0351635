#pragma once

#include "model/face_names.hpp"
#include "model/morph_index.hpp"

namespace depthline {

/// A morph map, resolved: the binds for each `morphKey`.
using MappedBinds = std::map<std::string, std::vector<MorphBind>>;

/// What a model has in place of the Oculus visemes and ARKit targets that it lacks.
class FaceRig {
 public:
  /// The index and the map must outlive it.
  FaceRig(const Model& model, const MorphIndex& morphs, const MappedBinds& mapped);

  /// Whether visemes suit the model better than ARKit's mouth targets do.
  bool prefersVisemes() const { return prefersVisemes_; }

  /// What comes closest to a target that the model lacks. With `vowels`, they may stand in for ARKit's mouth.
  std::vector<MorphBind> standIn(const std::string& name, bool vowels) const;

  /// What one of `Model::weights` moves.
  FacePart partOf(int slot) const { return parts_[slot]; }

 private:
  std::vector<MorphBind> arkitMix(size_t viseme) const;

  const MorphIndex& morphs_;
  const MappedBinds& mapped_;
  std::array<std::vector<MorphBind>, visemeNames.size()> visemes_;
  std::vector<FacePart> parts_;
  bool prefersVisemes_ = false;
};

}  // namespace depthline
