#include "model/posing.hpp"

#include <glm/matrix.hpp>

namespace depthline {
namespace {

using Positions = std::shared_ptr<std::vector<vec3>>;

/// Null if no target moves a vertex.
Positions morphed(const Primitive& primitive, const float* weights) {
  Positions positions;
  for (size_t target = 0; target < primitive.targets.size(); ++target) {
    const float weight = weights[target];
    if (weight == 0 || primitive.targets[target].empty()) continue;
    if (!positions) positions = std::make_shared<std::vector<vec3>>(primitive.surface.positions);
    vec3* vertices = positions->data();
    for (const Shift& shift : primitive.targets[target]) vertices[shift.vertex] += shift.offset * weight;
  }
  return positions;
}

void skin(const Primitive& primitive, const std::vector<mat4>& joints, std::vector<vec3>& positions) {
  for (size_t vertex = 0; vertex < positions.size(); ++vertex) {
    const vec3 rest = positions[vertex];
    vec4 sum(0);
    for (uint32_t at = primitive.firstInfluence[vertex]; at < primitive.firstInfluence[vertex + 1]; ++at) {
      const Influence& share = primitive.influences[at];
      const mat4& joint = joints[share.joint];
      sum += (joint[0] * rest.x + joint[1] * rest.y + joint[2] * rest.z + joint[3]) * share.weight;
    }
    positions[vertex] = sum;
  }
}

std::vector<std::vector<mat4>> jointMatrices(const Model& model, const std::vector<mat4>& matrices) {
  std::vector<std::vector<mat4>> skins;
  for (const Skin& source : model.skins) {
    std::vector<mat4>& joints = skins.emplace_back();
    for (size_t at = 0; at < source.joints.size(); ++at)
      joints.push_back(matrices[source.joints[at]] * source.inverseBinds[at]);
  }
  return skins;
}

/// Skinning ignores a node's transform, except that a mirrored node still reverses the winding.
mat4 mirrorSkinned(const mat4& node, std::vector<vec3>& positions) {
  if (glm::determinant(mat3(node)) >= 0) return mat4(1);
  for (vec3& position : positions) position.x = -position.x;
  return Placing{.scale = {-1, 1, 1}}.matrix();
}

}  // namespace

std::vector<mat4> nodeMatrices(const Model& model, const Stance& stance) {
  std::vector<mat4> matrices(model.nodes.size());
  for (const int index : model.order) {
    const Node& node = model.nodes[index];
    const std::optional<Placing>& moved = stance.nodes[index];
    mat4 local = !moved && node.matrix ? *node.matrix : moved.value_or(node.rest).matrix();
    if (const auto turn = stance.turns.find(index); turn != stance.turns.end()) local *= turn->second;
    matrices[index] = node.parent < 0 ? local : matrices[node.parent] * local;
  }
  return matrices;
}

std::vector<bool> descendantsOf(const Model& model, int root) {
  std::vector<bool> below(model.nodes.size());
  for (const int node : model.order) {
    below[node] = node == root || (model.nodes[node].parent >= 0 && below[model.nodes[node].parent]);
  }
  return below;
}

Pose poseModel(const Model& model, const Stance& stance) {
  const std::vector<mat4> matrices = nodeMatrices(model, stance);
  const std::vector<std::vector<mat4>> joints = jointMatrices(model, matrices);
  Pose pose;
  for (int index = 0; index < std::ssize(model.nodes); ++index) {
    const Node& node = model.nodes[index];
    if (node.mesh < 0 || !node.shown) continue;
    for (const Primitive& primitive : model.meshes[node.mesh].primitives) {
      Positions positions = morphed(primitive, stance.weights.data() + node.firstWeight);
      mat4 toModel = matrices[index];
      if (node.skin >= 0 && !primitive.influences.empty()) {
        if (!positions) positions = std::make_shared<std::vector<vec3>>(primitive.surface.positions);
        skin(primitive, joints[node.skin], *positions);
        toModel = mirrorSkinned(toModel, *positions);
      }
      const auto add = [&](const mat4& matrix) {
        pose.push_back({&primitive.surface, positions, matrix, index, matrix});
      };
      if (node.instances.empty()) add(toModel);
      for (const mat4& instance : node.instances) add(toModel * instance);
    }
  }
  return pose;
}

}  // namespace depthline
