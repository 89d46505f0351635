#include "model/layer.hpp"

#include <algorithm>

#include "model/names.hpp"

namespace depthline {
namespace {

/// Exporters key every bone, whether it moves or not.
bool turnsVisibly(const NodeMotion& motion) {
  const Track<quat>& track = motion.rotation;
  return std::ranges::any_of(track.times, [&](float time) {
    return std::abs(glm::dot(glm::normalize(track.at(time)), glm::normalize(track.at(0)))) < 0.99999F;
  });
}

}  // namespace

bool Layer::has(FacePart part) const { return std::ranges::find(morphs, part, &Morph::part) != morphs.end(); }

void Layer::remove(FacePart part) {
  std::erase_if(morphs, [&](const Morph& morph) { return morph.part == part; });
  std::erase_if(turns, [&](const Turn& turn) { return turn.part == part; });
}

std::set<FacePart> partsMovedBy(const Layer& layer, const Model& model) {
  std::set<FacePart> parts;
  for (const Layer::Morph& morph : layer.morphs) {
    if (morph.part != FacePart::None && leavesZero(morph.weight)) parts.insert(morph.part);
  }
  const bool facial = !parts.empty();
  const int head = findJoint(model, FaceJoint::Head);
  const int eye = findJoint(model, FaceJoint::LeftEye);
  for (const auto& [node, motion] : layer.nodes) {
    const std::string key = nodeKey(model.nodes[node].name);
    if (facial && (node == head || key == "head") && turnsVisibly(motion)) parts.insert(FacePart::Head);
    if (node == eye && turnsVisibly(motion)) parts.insert(FacePart::Gaze);
    if (key.find("jaw") != std::string::npos && turnsVisibly(motion)) parts.insert(FacePart::Mouth);
  }
  for (const Layer::Turn& turn : layer.turns) parts.insert(turn.part);
  return parts;
}

void shareFace(std::vector<Layer>& layers, size_t lipSync, const Model& model) {
  Layer& speech = layers[lipSync];
  for (size_t at = 0; at < layers.size(); ++at) {
    if (at >= lipSync && layers[at].lipSync) continue;
    for (const FacePart part : partsMovedBy(layers[at], model)) {
      if (part != FacePart::Mouth) speech.remove(part);
    }
    if (at > lipSync || !speech.has(FacePart::Mouth)) continue;
    // The layer below may use the model's other rig, which lip sync would not replace.
    for (Layer::Morph& morph : layers[at].morphs) {
      if (morph.part == FacePart::Mouth) morph.binds.clear();
    }
  }
}

}  // namespace depthline
