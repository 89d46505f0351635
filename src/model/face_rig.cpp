#include "model/face_rig.hpp"

#include <algorithm>

#include "model/mouth_shapes.hpp"
#include "model/names.hpp"

namespace depthline {
namespace {

using Binds = std::vector<MorphBind>;
using Visemes = std::array<Binds, visemeNames.size()>;

/// Places in `visemeNames`.
enum : size_t { Aa = 10, E, I, O, U };

/// Each viseme as a mix of aa, E, I, O and U, which is all that VRM has. Its lips are shut at rest.
constexpr float vowelMixes[visemeNames.size()][5] = {
    {0, 0, 0, 0, 0},        {0, 0, 0, 0, 0},         {0, 0, 0.25F, 0, 0},   {0.15F, 0, 0.35F, 0, 0},
    {0.15F, 0, 0.4F, 0, 0}, {0.25F, 0, 0.35F, 0, 0}, {0, 0, 0.4F, 0, 0.4F}, {0, 0, 0.55F, 0, 0},
    {0.15F, 0, 0.3F, 0, 0}, {0, 0.15F, 0, 0, 0.5F},  {1, 0, 0, 0, 0},       {0.6F, 0, 0, 0, 0},
    {0.3F, 0, 0, 0, 0},     {0.6F, 0, 0, 0, 0},      {0.2F, 0, 0, 0, 0}};

struct Alias {
  std::string_view name;
  std::string_view target;
  float weight = 1;
};

/// Other rigs' names for ARKit's targets. The first that the model has is used.
constexpr Alias aliases[] = {
    {"jawOpen", "mouthOpen"},
    {"eyeBlinkLeft", "blinkLeft"},
    {"eyeBlinkRight", "blinkRight"},
    {"eyeBlinkLeft", "LeyeClose_h"},
    {"eyeBlinkRight", "ReyeClose_h"},
    {"eyeBlinkLeft", "blink", 0.5F},
    {"eyeBlinkRight", "blink", 0.5F},
    {"eyeBlinkLeft", "eyesClosed", 0.5F},
    {"eyeBlinkRight", "eyesClosed", 0.5F},
    {"eyeLookUpLeft", "lookUp", 0.5F},
    {"eyeLookUpRight", "lookUp", 0.5F},
    {"eyeLookDownLeft", "lookDown", 0.5F},
    {"eyeLookDownRight", "lookDown", 0.5F},
    {"eyeLookOutLeft", "lookLeft", 0.5F},
    {"eyeLookInRight", "lookLeft", 0.5F},
    {"eyeLookInLeft", "lookRight", 0.5F},
    {"eyeLookOutRight", "lookRight", 0.5F},
    {"browOuterUpLeft", "LbrowUp_h"},
    {"browOuterUpRight", "RbrowUp_h"},
};

constexpr std::pair<std::string_view, size_t> vowelsForArkit[] = {
    {"jawopen", Aa}, {"mouthfunnel", O}, {"mouthpucker", U}};

void append(Binds& binds, const Binds& more, float weight = 1) {
  if (weight == 0) return;
  for (const MorphBind& bind : more) binds.push_back({bind.slot, bind.weight * weight});
}

/// Gives each viseme the one of `shapes` whose name fits it best, or the best for each lip.
void addBySound(const std::vector<Expression>& shapes, Visemes& visemes) {
  std::vector<SoundName> sounds(shapes.size());
  std::ranges::transform(shapes, sounds.begin(), soundNameOf, &Expression::name);
  const auto bestFor = [&](size_t viseme, bool lowerLip) -> std::optional<size_t> {
    const auto fit = [&](const SoundName& sound) { return sound.lowerLip == lowerLip ? sound.fit[viseme] : 0; };
    const auto best = std::ranges::max_element(sounds, {}, fit);
    return best != sounds.end() && fit(*best) > 0 ? std::optional(best - sounds.begin()) : std::nullopt;
  };
  for (const bool lowerLip : {false, true}) {
    const std::optional<size_t> round = bestFor(U, lowerLip);
    for (size_t viseme = 0; viseme < visemes.size(); ++viseme) {
      const std::optional<size_t> best = bestFor(viseme, lowerLip);
      if (!best) continue;
      // The vowel of "go" lies between those of "law" and "you".
      const bool between = viseme == O && sounds[*best].aw && round;
      append(visemes[viseme], shapes[*best].binds, between ? 0.6F : 1);
      if (between) append(visemes[viseme], shapes[*round].binds, 0.6F);
    }
  }
}

/// Targets called A and E may be anything, but with a third vowel they are a mouth.
bool isMouth(const Visemes& visemes) {
  return std::count_if(visemes.begin() + Aa, visemes.end(), [](const Binds& binds) { return !binds.empty(); }) >= 3;
}

/// The targets of each node that has any, as expressions of one bind.
std::vector<std::vector<Expression>> targetsOf(const Model& model) {
  std::vector<std::vector<Expression>> nodes;
  for (const Node& node : model.nodes) {
    if (node.mesh < 0 || model.meshes[node.mesh].targetNames.empty()) continue;
    std::vector<Expression>& targets = nodes.emplace_back();
    int slot = node.firstWeight;
    for (const std::string& name : model.meshes[node.mesh].targetNames) targets.push_back({name, {{slot++, 1}}});
  }
  return nodes;
}

/// Oculus's own names, or else VRM's expressions, or else targets that are named for sounds.
Visemes visemesOf(const Model& model, const MorphIndex& morphs) {
  Visemes named;
  for (size_t viseme = 0; viseme < named.size(); ++viseme)
    named[viseme] = morphs.find(std::string(visemeNames[viseme]));
  if (!named[Aa].empty()) return named;
  Visemes expressions;
  addBySound(model.expressions, expressions);
  if (!expressions[Aa].empty()) return expressions;
  Visemes targets;
  for (const std::vector<Expression>& shapes : targetsOf(model)) addBySound(shapes, targets);
  return isMouth(targets) ? targets : named;
}

/// Whether visemes or ARKit's targets, if either, are what the user has paired with something.
std::optional<bool> mapsVisemes(const MappedBinds& mapped) {
  std::optional<bool> visemes;
  for (const auto& [key, binds] : mapped) {
    if (binds.empty()) continue;
    if (visemeOf(key)) return true;
    if (key == "jawopen") visemes = false;
  }
  return visemes;
}

}  // namespace

FaceRig::FaceRig(const Model& model, const MorphIndex& morphs, const MappedBinds& mapped)
    : morphs_(morphs), mapped_(mapped), visemes_(visemesOf(model, morphs)), parts_(model.weights.size()) {
  for (const auto& [key, binds] : mapped) {
    if (const auto viseme = visemeOf(key)) visemes_[*viseme] = binds;
  }
  const auto mark = [&](const Binds& binds, FacePart part) {
    for (const MorphBind& bind : binds) {
      if (parts_[bind.slot] == FacePart::None) parts_[bind.slot] = part;
    }
  };
  for (const Binds& binds : visemes_) mark(binds, FacePart::Mouth);
  for (const auto& [key, binds] : mapped) mark(binds, facePartOf(key));
  for (const std::vector<Expression>& targets : targetsOf(model)) {
    for (const Expression& target : targets) mark(target.binds, facePartOf(target.name));
  }
  for (const Expression& expression : model.expressions) mark(expression.binds, facePartOf(expression.name));

  // ARKit's targets let the jaw and the lips keep their own time, and vary less from head to head.
  const bool arkit = morphs.has("jawOpen") && morphs.has("mouthPucker");
  prefersVisemes_ = mapsVisemes(mapped).value_or(!visemes_[Aa].empty() && !arkit);
}

std::vector<MorphBind> FaceRig::arkitMix(size_t viseme) const {
  Binds binds;
  for (size_t target = 0; target < arkitMouthNames.size(); ++target) {
    std::string name(arkitMouthNames[target]);
    std::erase(name, '*');
    const auto paired = mapped_.find(morphKey(name));
    const Binds found = paired != mapped_.end() ? paired->second : morphs_.find(name);
    append(binds, found.empty() ? standIn(name, false) : found, mouthShapes[viseme].arkit[target]);
  }
  return binds;
}

std::vector<MorphBind> FaceRig::standIn(const std::string& name, bool vowels) const {
  Binds binds;
  if (const auto viseme = visemeOf(name)) {
    if (!visemes_[*viseme].empty()) return visemes_[*viseme];
    if (!prefersVisemes_) return arkitMix(*viseme);
    for (size_t vowel = Aa; vowel <= U; ++vowel) append(binds, visemes_[vowel], vowelMixes[*viseme][vowel - Aa]);
    return binds;
  }
  const std::string key = morphKey(name);
  for (const auto& [arkit, vowel] : vowelsForArkit) {
    if (vowels && key == arkit && !morphs_.has("jawOpen")) binds = visemes_[vowel];
  }
  for (const Alias& alias : aliases) {
    if (binds.empty() && morphKey(alias.name) == key)
      append(binds, morphs_.find(std::string(alias.target)), alias.weight);
  }
  return binds;
}

}  // namespace depthline
