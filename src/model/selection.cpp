#include "model/selection.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"

namespace depthline {
namespace {

/// What choosing needs to know of an animation or a clip.
struct Candidate {
  std::string name;
  double duration = 0;
  std::set<std::string> channels;

  void add(const std::string& node, const NodeMotion& motion) {
    if (!motion.translation.empty()) channels.insert("translation " + node);
    if (!motion.rotation.empty()) channels.insert("rotation " + node);
    if (!motion.scale.empty()) channels.insert("scale " + node);
  }
};

using Candidates = std::vector<Candidate>;

Candidates candidatesOf(const Model& model) {
  Candidates candidates;
  for (const Animation& animation : model.animations) {
    Candidate& candidate = candidates.emplace_back(Candidate{animation.name, animation.duration()});
    for (const auto& [node, motion] : animation.nodes) candidate.add(std::to_string(node), motion);
    for (const auto& [slot, track] : animation.weights) candidate.channels.insert(std::to_string(slot));
  }
  return candidates;
}

Candidates candidatesOf(const ClipFile& file) {
  Candidates candidates;
  for (const Clip& clip : file.clips) {
    Candidate& candidate = candidates.emplace_back(Candidate{clip.name, clip.duration()});
    for (const NodeTrack& track : clip.nodes) candidate.add(track.name, track.motion);
    for (const MorphTrack& track : clip.morphs) candidate.channels.insert(track.node + " weight " + track.name);
  }
  return candidates;
}

/// The first of non-zero length, and each later one that shares no channel with those before.
std::vector<size_t> defaults(const Candidates& candidates) {
  std::vector<size_t> chosen;
  std::set<std::string> taken;
  for (size_t index = 0; index < candidates.size(); ++index) {
    const Candidate& candidate = candidates[index];
    if (chosen.empty() && candidate.duration <= 0) continue;
    if (std::ranges::any_of(candidate.channels, [&](const auto& channel) { return taken.contains(channel); })) continue;
    chosen.push_back(index);
    taken.insert(candidate.channels.begin(), candidate.channels.end());
  }
  return chosen;
}

/// Adds the selector's match, if there is one, to `chosen`. Of two with one name, the first counts.
bool choose(const Candidates& candidates, const AnimationSelector& selector, std::vector<size_t>& chosen) {
  const auto* name = std::get_if<std::string>(&selector);
  const size_t index =
      name ? std::ranges::find(candidates, *name, &Candidate::name) - candidates.begin() : std::get<int>(selector);
  if (index < candidates.size()) chosen.push_back(index);
  return index < candidates.size();
}

std::string describe(const std::string& source, const Candidates& candidates) {
  std::vector<std::string> names;
  for (const Candidate& candidate : candidates) names.push_back(fmt::format("{} \"{}\"", names.size(), candidate.name));
  return fmt::format("; {} has {}", source, listed(names));
}

}  // namespace

Selection selectAnimations(const Model& model, const Motion& motion) {
  const Candidates own = candidatesOf(model);
  std::vector<Candidates> clips;
  std::string choices = describe(model.source, own);
  for (const ClipFile& file : motion.clips) choices += describe(file.source, clips.emplace_back(candidatesOf(file)));

  Selection selection;
  selection.clips.resize(clips.size());
  for (const AnimationSelector& selector : motion.animations.value_or(std::vector<AnimationSelector>())) {
    bool found = false;
    for (size_t file = 0; file < clips.size(); ++file) found |= choose(clips[file], selector, selection.clips[file]);
    if (found || choose(own, selector, selection.own)) continue;
    const auto* name = std::get_if<std::string>(&selector);
    throw InputError("there is no animation {}{}", name ? '"' + *name + '"' : std::to_string(std::get<int>(selector)),
                     choices);
  }

  const bool stopped = motion.animations && motion.animations->empty();
  if (selection.own.empty() && !stopped) selection.own = defaults(own);
  for (size_t file = 0; file < clips.size(); ++file) {
    std::vector<size_t>& chosen = selection.clips[file];
    if (chosen.empty()) chosen = defaults(clips[file]);
    if (chosen.empty() && !clips[file].empty()) chosen = {0};  // A single pose
  }
  return selection;
}

}  // namespace depthline
