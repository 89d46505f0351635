#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/model.hpp"

namespace depthline {

/// All that motion changes in a model.
struct Stance {
  std::vector<std::optional<Placing>> nodes;  ///< Empty for a node at rest
  std::vector<float> weights;
  std::map<int, mat4> turns;  ///< In a node's own space, on top of its placing

  /// At rest.
  explicit Stance(const Model& model) : nodes(model.nodes.size()), weights(model.weights) {}
};

/// For each node, the matrix from its space to the model's.
std::vector<mat4> nodeMatrices(const Model& model, const Stance& stance);

/// For each node, whether it is `root` or hangs from it.
std::vector<bool> descendantsOf(const Model& model, int root);

/// Morphs and skins the model. Each of its poses has the same parts in the same order.
Pose poseModel(const Model& model, const Stance& stance);

}  // namespace depthline
