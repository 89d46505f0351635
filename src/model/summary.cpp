#include "model/summary.hpp"

#include <set>

#include "model/head.hpp"
#include "model/morph_index.hpp"
#include "model/posing.hpp"

namespace depthline {

ModelSummary summarise(const Model& model) {
  ModelSummary summary{.morphs = MorphIndex(model).names()};
  for (const Animation& animation : model.animations)
    summary.animations.push_back({animation.name, animation.duration()});
  std::set<int> joints;
  for (const Skin& skin : model.skins) joints.insert(skin.joints.begin(), skin.joints.end());
  for (const int joint : joints) summary.joints.push_back(model.nodes[joint].name);

  const Pose rest = poseModel(model, Stance(model));
  std::set<std::string> materials{""};
  for (const Part& part : rest) {
    summary.triangles += part.surface->indices.size() / 3;
    summary.vertices += part.surface->positions.size();
    const std::string& material = part.surface->material.name;
    if (materials.insert(material).second) summary.materials.push_back(material);
  }
  if (rest.empty()) return summary;
  const Box bounds = boundsOf(rest);
  summary.lower = bounds.lower;
  summary.upper = bounds.upper;
  summary.hasFace = findHead(model, rest, false).has_value();
  return summary;
}

}  // namespace depthline
