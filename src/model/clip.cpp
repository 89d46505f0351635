#include "model/clip.hpp"

#include <algorithm>
#include <utility>

#include "model/gltf.hpp"
#include "model/retarget.hpp"

namespace depthline {
namespace {

Clip clipOf(const Model& model, const Animation& animation) {
  Clip clip{animation.name};
  std::map<std::string, int> uses;
  for (const int index : model.order) {
    const Node& node = model.nodes[index];
    if (animation.nodes.contains(index)) clip.nodes.push_back({node.name, animation.nodes.at(index)});
    if (node.mesh < 0) continue;
    int slot = node.firstWeight;
    for (const std::string& name : model.meshes[node.mesh].targetNames) {
      const auto track = animation.weights.find(slot++);
      if (track == animation.weights.end()) continue;
      clip.morphs.push_back({name, track->second, node.name});
      ++uses[name];
    }
  }
  for (MorphTrack& track : clip.morphs) {
    if (uses[track.name] == 1) track.node.clear();
  }
  return clip;
}

void markAsLipSync(Clip& clip) {
  for (NodeTrack& track : std::exchange(clip.nodes, {})) {
    const size_t joint = std::ranges::find(faceJointNames, track.name) - faceJointNames.begin();
    if (joint < clip.turns.size()) {
      clip.turns[joint] = std::move(track.motion.rotation);
    } else {
      clip.nodes.push_back(std::move(track));
    }
  }
  clip.bothRigs = clip.lipSync = true;
}

/// VRM animation keeps an expression's weight in the x of a node's translation.
Track<float> expressionWeight(const Track<vec3>& translation) {
  Track<float> weight{translation.times, {}, translation.interpolation};
  for (const vec3& value : translation.values) weight.values.push_back(value.x);
  return weight;
}

Clip humanoidClipOf(const Model& model, const Animation& animation, const tinygltf::Value& vrma) {
  using gltf::member;
  Clip clip{animation.name};
  for (const auto& [name, node] : gltf::readNamedNodes(member(member(vrma, "humanoid"), "humanBones"), model)) {
    if (!animation.nodes.contains(node)) continue;
    NodeMotion motion = animation.nodes.at(node);
    if (name != "hips") motion.translation = {};
    clip.nodes.push_back({name, toPortable(std::move(motion), model, node), true});
  }
  for (const char* kind : {"preset", "custom"}) {
    for (const auto& [name, node] : gltf::readNamedNodes(member(member(vrma, "expressions"), kind), model)) {
      if (!animation.nodes.contains(node) || animation.nodes.at(node).translation.empty()) continue;
      clip.morphs.push_back({name, expressionWeight(animation.nodes.at(node).translation)});
    }
  }
  return clip;
}

}  // namespace

double Clip::duration() const {
  double end = 0;
  for (const MorphTrack& track : morphs) end = std::max(end, track.weight.end());
  for (const NodeTrack& track : nodes) end = std::max(end, track.motion.end());
  for (const Track<quat>& track : turns) end = std::max(end, track.end());
  return end;
}

ClipFile loadClip(const Path& path, const LoadOptions& options) {
  gltf::Document document = gltf::openDocument(path, options);
  return withContext(path.string(), [&] {
    const Model model = gltf::readModel(document);
    if (model.animations.empty()) throw InputError("it has no animation, so it cannot be a clip");
    const tinygltf::Value& vrma = gltf::member(document.file.extensions, "VRMC_vrm_animation");
    ClipFile file{path.string()};
    for (size_t index = 0; index < model.animations.size(); ++index) {
      const Animation& animation = model.animations[index];
      Clip clip = vrma.IsObject() ? humanoidClipOf(model, animation, vrma) : clipOf(model, animation);
      if (gltf::member(document.file.animations[index].extras, lipSyncKey).IsBool()) markAsLipSync(clip);
      file.clips.push_back(std::move(clip));
    }
    return file;
  });
}

}  // namespace depthline
