#include "jobs/actor.hpp"

#include <algorithm>
#include <set>

#include "face/motion_file.hpp"
#include "jobs/idle.hpp"
#include "model/shapes.hpp"

namespace depthline {
namespace {

LoadOptions loadOptionsOf(const Setting& model) { return {.allowOutsideFiles = model["outside_files"].flag()}; }

std::shared_ptr<const Model> modelOf(const Setting& model, const std::string& key, Assets& assets) {
  if (model["path"]) {
    return withContext(key + ".path", [&] { return assets.model(model["path"].text, loadOptionsOf(model)); });
  }
  if (!model["shape"]) return assets.builtInHead();
  return withContext(key + ".segments", [&] {
    return makeShape(static_cast<Shape>(model["shape"].integer()), model["segments"].integer());
  });
}

Motion motionOf(const Scene& scene, const Setting& model, const std::string& key, std::optional<double> duration) {
  Motion motion{.start = model["start"].number(),
                .speed = model["speed"].number(),
                .loop = model["loop"].flag(),
                .leadIn = scene["lead_in"].number()};
  if (model["animation"]) motion.animations.emplace();
  for (const Setting& choice : model["animation"].items) {
    motion.animations->push_back(choice.is(Kind::Integer) ? AnimationSelector(choice.integer()) : choice.text);
  }
  for (const Setting& clip : model["clip"].items) {
    motion.clips.push_back(withContext(key + ".clip", [&] { return loadMotionFile(clip.text, loadOptionsOf(model)); }));
    for (Clip& loaded : motion.clips.back().clips) {
      if (loaded.lipSync) addIdleEnds(loaded, scene, duration);
    }
  }
  for (const Setting& entry : model["morph_map"].items) {
    std::vector<MorphShare>& shares = motion.morphMap[entry.key];
    for (const Setting& share : entry.items) {
      shares.push_back(entry.is(Kind::Map) ? MorphShare{share.key, share.vector().x} : MorphShare{share.text});
    }
  }
  return motion;
}

void checkMaterial(const Setting& transition, const Pose& pose) {
  if (!transition || !transition["material"]) return;
  std::set<std::string> known;
  for (const Part& part : pose) known.insert(part.surface->material.name);
  const std::string& name = transition["material"].text;
  if (known.contains(name)) return;
  known.erase("");
  throw InputError(R"(found "{}"; the model's named materials are {})", name, listed({known.begin(), known.end()}));
}

}  // namespace

Actor::Actor(const Scene& scene, const Setting& model, const std::string& key, Narration& narration, Assets& assets)
    : model_(model), performance_(modelOf(model, key, assets), motionOf(scene, model, key, narration.filmDuration())) {
  const Pose first = withContext(key + ".morphs", [&] { return pose({}); });
  withContext(key + ".transition.material", [&] { checkMaterial(model["transition"], first); });

  const bool wanted =
      std::ranges::any_of(scene["lipsync"].items, [](const Setting& part) { return part.number() > 0; });
  const bool isShape = model["shape"] && !model["path"];
  if (narration && wanted && !isShape && !performance_.clipDrivesMouth()) {
    Clip clip = narration.lipSync();
    addIdleEnds(clip, scene, narration.filmDuration());
    performance_.addLipSync(clip);
  }
}

Placement Actor::placement(const Moment& moment) const {
  Placement placement{model_["position"].vector(moment), model_["rotation"].vector(moment),
                      model_["scale"].vector(moment)};
  placement.offset = model_["deform"]["offset"].vector(moment);
  for (const Setting& wave : model_["deform"]["wave"].items) {
    const auto phase = static_cast<float>(glm::fract(wave["speed"].number() * moment.time));
    placement.ripples.push_back({wave["axis"].integer(), wave["along"].integer(), wave["size"].vector(moment).x,
                                 wave["frequency"].vector(moment).x, phase});
  }
  return placement;
}

Pose Actor::pose(const Moment& moment) const {
  Placement placed = placement(moment);
  for (const Setting& morph : model_["morphs"].items) placed.morphs[morph.key] = morph.vector(moment).x;
  return performance_.pose(moment.time, placed);
}

}  // namespace depthline
