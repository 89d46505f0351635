#include "model/face_joints.hpp"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>

#include "model/head.hpp"
#include "model/names.hpp"
#include "model/posing.hpp"

namespace depthline {
namespace {

/// Ignores what riggers put after a name, as in "b_Head_05", "head.x" and "Head_jnt".
bool isNamed(const Node& node, FaceJoint joint) {
  std::string key = nodeKey(node.name);
  key.erase(key.find_last_not_of("0123456789") + 1);
  for (const std::string_view suffix : {"joint", "jnt", "bone", "bind", "def", "m", "x"}) {
    if (key.ends_with(suffix)) key.resize(key.size() - suffix.size());
  }
  if (joint == FaceJoint::Head) return key.ends_with("head");
  const std::string side = joint == FaceJoint::LeftEye ? "left" : "right";
  return key.ends_with(side + "eye") || key.ends_with("eye" + side) || key.ends_with(side.substr(0, 1) + "eye");
}

/// A node named for the head, unless something in the head, such as the eyes, would stay behind when it turns.
int rigidHead(const Model& model, const Pose& rest, const Box& head) {
  const auto found = std::ranges::find_if(model.order, [&](int node) {
    return model.nodes[node].shown && model.nodes[node].skin < 0 && isNamed(model.nodes[node], FaceJoint::Head);
  });
  if (found == model.order.end()) return -1;
  const std::vector<bool> carried = descendantsOf(model, *found);
  const auto staysBehind = [&](const Part& part) {
    return !carried[part.node] && head.contains(boundsOf({part}).centre());
  };
  return std::ranges::any_of(rest, staysBehind) ? -1 : *found;
}

/// The nodes that turn a head without a bone, and the point that they turn about.
std::pair<std::vector<int>, vec3> bonelessHead(const Model& model, bool surely) {
  const Pose rest = poseModel(model, Stance(model));
  const Box bounds = boundsOf(rest);
  const std::optional<Box> found = findHead(model, rest, surely);
  if (!found && !surely) return {};
  const Box head = found.value_or(bounds);
  const vec3 pivot = glm::mix(head.lower, head.upper, vec3(0.5F, 0.25F, 0.4F));
  if (const int node = rigidHead(model, rest, head); node >= 0) return {{node}, pivot};
  // A bust may sway as a whole, but a statue would swing its feet.
  if (bounds.size().y > 3 * head.size().y) return {};
  std::vector<int> roots = model.order;
  std::erase_if(roots, [&](int node) { return model.nodes[node].parent >= 0; });
  return {roots, pivot};
}

}  // namespace

mat4 Hinge::matrix(const quat& rotation) const {
  return glm::inverse(fromNode) * glm::mat4_cast(glm::normalize(rotation)) * fromNode;
}

int findJoint(const Model& model, FaceJoint joint) {
  constexpr const char* vrmNames[] = {"head", "leftEye", "rightEye"};
  if (const auto bone = model.humanBones.find(vrmNames[static_cast<int>(joint)]); bone != model.humanBones.end()) {
    return bone->second;
  }
  std::vector<bool> joints(model.nodes.size());
  for (const Skin& skin : model.skins) {
    for (const int node : skin.joints) joints[node] = true;
  }
  const auto found = std::ranges::find_if(model.order, [&](int index) {
    const Node& node = model.nodes[index];
    const bool inChain = node.parent >= 0 && nodeKey(model.nodes[node.parent].name) == "neck";
    return (joints[index] || inChain) && isNamed(node, joint);
  });
  return found == model.order.end() ? -1 : *found;
}

std::vector<Hinge> hingesOf(const Model& model, FaceJoint joint, bool surely) {
  const int bone = findJoint(model, joint);
  if (bone < 0 && joint != FaceJoint::Head) return {};
  const std::vector<mat4> rest = nodeMatrices(model, Stance(model));
  const auto [nodes, pivot] =
      bone < 0 ? bonelessHead(model, surely) : std::pair(std::vector{bone}, vec3(rest[bone][3]));
  std::vector<Hinge> hinges;
  for (const int node : nodes) {
    if (std::isnormal(glm::determinant(rest[node]))) hinges.push_back({node, Placing{-pivot}.matrix() * rest[node]});
  }
  return hinges;
}

}  // namespace depthline
