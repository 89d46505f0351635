#include "model/binding.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "model/face_rig.hpp"
#include "model/names.hpp"
#include "model/retarget.hpp"
#include "model/selection.hpp"

namespace depthline {
namespace {

/// Finds nodes by name, whatever the spelling.
class NodeIndex {
 public:
  explicit NodeIndex(const Model& model) : model_(model) {
    std::set<int> joints;
    for (const Skin& skin : model.skins) joints.insert(skin.joints.begin(), skin.joints.end());
    std::vector<int> order = model.order;
    // A bone and the mesh that hangs from it often share a name.
    std::stable_partition(order.begin(), order.end(), [&](int node) { return joints.contains(node); });
    for (const int node : order) {
      if (!model.nodes[node].name.empty()) nodes_[nodeKey(model.nodes[node].name)].push_back(node);
    }
  }

  /// The best match that `usable` accepts, or -1.
  template <class Usable>
  int find(const std::string& name, const Usable& usable) const {
    const auto found = nodes_.find(nodeKey(name));
    if (found == nodes_.end()) return -1;
    int best = -1;
    for (const int node : found->second) {
      if (!usable(node)) continue;
      if (model_.nodes[node].name == name) return node;
      if (best < 0) best = node;
    }
    return best;
  }

 private:
  const Model& model_;
  std::map<std::string, std::vector<int>> nodes_;
};

/// Mixamo's name, which many other rigs use, for one of VRM's bones.
std::string mixamoName(std::string bone) {
  constexpr std::pair<std::string_view, std::string_view> endings[] = {
      {"UpperArm", "Arm"}, {"LowerArm", "ForeArm"},  {"UpperLeg", "UpLeg"}, {"LowerLeg", "Leg"},
      {"Toes", "ToeBase"}, {"upperChest", "Spine2"}, {"chest", "Spine1"}};
  for (const auto& [vrm, mixamo] : endings) {
    if (bone.ends_with(vrm)) return bone.replace(bone.size() - vrm.size(), vrm.size(), mixamo);
  }
  return bone;
}

MappedBinds resolve(const MorphMap& map, const MorphIndex& morphs) {
  MappedBinds resolved;
  for (const auto& entry : map) {
    std::vector<MorphBind>& binds = resolved[morphKey(entry.first)];
    for (const MorphShare& share : entry.second) {
      const auto targets = withContext("morph_map." + entry.first, [&] { return morphs.require(share.target); });
      for (const MorphBind& bind : targets) binds.push_back({bind.slot, bind.weight * share.weight});
    }
  }
  return resolved;
}

struct Binder {
  const Model& model;
  const MorphIndex& morphs;
  MappedBinds mapped;
  std::vector<std::string>& notices;
  NodeIndex nodes{model};
  FaceRig rig{model, morphs, mapped};
  std::vector<std::string> unbound;  ///< Tracks that move and drive nothing

  Layer bind(const Clip& clip) {
    Layer layer{.period = clip.duration(), .fromClip = true, .lipSync = clip.lipSync};
    bindNodes(clip, layer);
    bindMorphs(clip, layer);
    bindTurns(clip, layer);
    const auto speaks = [](const MorphTrack& track) { return facePartOf(track.name) == FacePart::Mouth; };
    if (clip.bothRigs && std::ranges::any_of(clip.morphs, speaks) && !layer.has(FacePart::Mouth)) {
      notices.push_back(fmt::format(
          "{} cannot speak: it has no jawOpen, visemes or vowels among its morph targets ({}); model.morph_map can "
          "pair jawOpen, or viseme_aa and the other visemes, with targets of any name",
          model.source, listed(morphs.names())));
    }
    return layer;
  }

  void bindTurns(const Clip& clip, Layer& layer) const {
    for (const FaceJoint joint : {FaceJoint::Head, FaceJoint::LeftEye, FaceJoint::RightEye}) {
      const Track<quat>& rotation = clip.turns[static_cast<size_t>(joint)];
      const FacePart part = joint == FaceJoint::Head ? FacePart::Head : FacePart::Gaze;
      // Eyes that morph targets turn must not be turned again by their bones.
      if (rotation.empty() || layer.has(part)) continue;
      std::vector<Hinge> hinges = hingesOf(model, joint, !layer.morphs.empty());
      if (!hinges.empty()) layer.turns.push_back({rotation, std::move(hinges), part});
    }
  }

  void bindNodes(const Clip& clip, Layer& layer) {
    const auto isFree = [&](int node) { return !layer.nodes.contains(node); };
    for (const NodeTrack& track : clip.nodes) {
      int node = track.portable && model.humanBones.contains(track.name) ? model.humanBones.at(track.name)
                                                                         : nodes.find(track.name, isFree);
      if (node < 0 && track.portable) node = nodes.find(mixamoName(track.name), isFree);
      if (node < 0) {
        unbound.push_back(track.name.empty() ? "a node with no name" : track.name);
      } else {
        layer.nodes[node] = track.portable ? fromPortable(track.motion, model, node) : track.motion;
      }
    }
  }

  /// 0 is the morph map, 1 a target of the same name, and 2 a match between a whole and its halves or a stand-in.
  std::pair<int, std::vector<MorphBind>> rankedBinds(const MorphTrack& track, const Clip& clip, bool hasVisemes) const {
    if (const auto found = mapped.find(morphKey(track.name)); found != mapped.end()) return {0, found->second};
    const FacePart part = facePartOf(track.name);
    const bool mouth = part == FacePart::Mouth || part == FacePart::Smile;
    if (clip.bothRigs && mouth && visemeOf(track.name).has_value() != rig.prefersVisemes()) return {2, {}};
    const int node = nodes.find(track.node, [&](int index) { return model.nodes[index].mesh >= 0; });
    std::vector<MorphBind> binds = morphs.find(track.name, node);
    if (!binds.empty()) return {morphs.has(track.name) ? 1 : 2, std::move(binds)};
    binds = morphs.findWhole(track.name, node);
    return {2, binds.empty() && node < 0 ? rig.standIn(track.name, !hasVisemes) : binds};
  }

  void bindMorphs(const Clip& clip, Layer& layer) {
    std::vector<std::pair<int, std::vector<MorphBind>>> matches;
    std::set<int> named;
    const bool hasVisemes =
        std::ranges::any_of(clip.morphs, [](const auto& track) { return visemeOf(track.name).has_value(); });
    for (const MorphTrack& track : clip.morphs) {
      const auto& [rank, binds] = matches.emplace_back(rankedBinds(track, clip, hasVisemes));
      if (rank != 1) continue;
      for (const MorphBind& bind : binds) named.insert(bind.slot);
    }
    std::set<std::pair<std::string, int>> driven;
    for (size_t at = 0; at < matches.size(); ++at) {
      const MorphTrack& track = clip.morphs[at];
      const int rank = matches[at].first;
      std::vector<MorphBind>& binds = matches[at].second;
      if (binds.empty() && rank != 0 && !clip.bothRigs && leavesZero(track.weight)) unbound.push_back(track.name);
      // A clip may say the same thing twice: as a whole and as halves, or once for each of its meshes.
      const std::string key = morphKey(track.name);
      std::erase_if(binds, [&](const MorphBind& bind) {
        return (rank == 2 && named.contains(bind.slot)) || driven.contains({key, bind.slot});
      });
      for (const MorphBind& bind : binds) driven.emplace(key, bind.slot);
      if (binds.empty() || track.weight.empty()) continue;
      const FacePart part = facePartOf(track.name);
      layer.morphs.push_back({track.weight, binds, part == FacePart::None ? rig.partOf(binds[0].slot) : part});
    }
  }
};

[[noreturn]] void failUnbound(const ClipFile& file, const std::vector<size_t>& chosen, const Binder& binder) {
  std::vector<std::string> morphTracks;
  std::vector<std::string> nodeTracks;
  for (const size_t index : chosen) {
    for (const MorphTrack& track : file.clips[index].morphs) morphTracks.push_back(track.name);
    for (const NodeTrack& track : file.clips[index].nodes) nodeTracks.push_back(track.name);
  }
  std::string message = fmt::format("{} drives nothing in {}", file.source, binder.model.source);
  if (!nodeTracks.empty()) {
    std::vector<std::string> nodes;
    for (const Node& node : binder.model.nodes) {
      if (!node.name.empty()) nodes.push_back(node.name);
    }
    message += fmt::format("\n  the clip's nodes: {}\n  the model's nodes: {}", listed(nodeTracks), listed(nodes));
  }
  if (!morphTracks.empty()) {
    message += fmt::format(
        "\n  the clip's morph targets: {}\n  the model's morph targets: {}\n  model.morph_map can pair them",
        listed(morphTracks), listed(binder.morphs.names()));
  }
  throw InputError("{}", message);
}

std::vector<Layer> ownLayers(const Model& model, const FaceRig& rig, const std::vector<size_t>& chosen) {
  std::vector<Layer> layers;
  double period = 0;
  for (const size_t index : chosen) period = std::max(period, model.animations[index].duration());
  for (const size_t index : chosen) {
    Layer& layer = layers.emplace_back(Layer{.nodes = model.animations[index].nodes, .period = period});
    for (const auto& [slot, track] : model.animations[index].weights)
      layer.morphs.push_back({track, {{slot, 1}}, rig.partOf(slot)});
  }
  return layers;
}

}  // namespace

std::vector<Layer> bindMotion(const Model& model, const MorphIndex& morphs, const Motion& motion,
                              std::vector<std::string>& notices) {
  const Selection selection = selectAnimations(model, motion);
  Binder binder{model, morphs, resolve(motion.morphMap, morphs), notices};
  std::vector<Layer> layers = ownLayers(model, binder.rig, selection.own);
  for (size_t at = 0; at < motion.clips.size(); ++at) {
    const ClipFile& file = motion.clips[at];
    const std::vector<size_t>& chosen = selection.clips[at];
    double period = 0;
    for (const size_t index : chosen) period = std::max(period, file.clips[index].duration());
    bool drives = false;
    for (const size_t index : chosen) {
      Layer& layer = layers.emplace_back(binder.bind(file.clips[index]));
      layer.period = period;
      drives = drives || !layer.nodes.empty() || !layer.morphs.empty() || !layer.turns.empty();
    }
    if (!drives) failUnbound(file, chosen, binder);
    if (binder.unbound.empty()) continue;
    notices.push_back(fmt::format("{}: nothing in the model matches {}", file.source, listed(binder.unbound, 8)));
    binder.unbound.clear();
  }
  for (size_t at = 0; at < layers.size(); ++at) {
    if (layers[at].lipSync) shareFace(layers, at, model);
  }
  return layers;
}

Layer bindClip(const Model& model, const MorphIndex& morphs, const MorphMap& map, const Clip& clip,
               std::vector<std::string>& notices) {
  return Binder{model, morphs, resolve(map, morphs), notices}.bind(clip);
}

}  // namespace depthline
