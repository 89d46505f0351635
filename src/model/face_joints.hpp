#pragma once

#include "model/clip.hpp"
#include "model/model.hpp"

namespace depthline {

/// Where a rotation in the model's axes acts on one node, on top of the node's own motion.
struct Hinge {
  int node = -1;
  mat4 fromNode{1};  ///< From the node's space to the model's axes at the pivot, in the rest pose

  mat4 matrix(const quat& rotation) const;  ///< In the node's space
};

/// The bone of the head or of an eye, whatever its spelling, or -1.
int findJoint(const Model& model, FaceJoint joint);

/// What turns the head or an eye. A head without a bone turns its own node, or else the whole model, about the top of
/// the neck. `surely` says that the model has a face, even if it does not look as if it had.
std::vector<Hinge> hingesOf(const Model& model, FaceJoint joint, bool surely);

}  // namespace depthline
