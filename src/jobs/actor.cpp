#include "jobs/actor.hpp"

#include <algorithm>

#include "face/motion_file.hpp"
#include "jobs/idle.hpp"

namespace depthline {
namespace {

LoadOptions loadOptionsOf(const Setting& model) { return {.allowOutsideFiles = model["outside_files"].flag()}; }

std::shared_ptr<const Model> modelOf(const Setting& model, Assets& assets) {
  if (!model["path"]) return assets.builtInHead();
  return withContext("model.path", [&] { return assets.model(model["path"].text, loadOptionsOf(model)); });
}

Motion motionOf(const Scene& scene, std::optional<double> duration) {
  const Setting& model = scene["model"];
  Motion motion{.start = model["start"].number(),
                .speed = model["speed"].number(),
                .loop = model["loop"].flag(),
                .leadIn = scene["lead_in"].number()};
  if (model["animation"]) motion.animations.emplace();
  for (const Setting& choice : model["animation"].items) {
    motion.animations->push_back(choice.is(Kind::Integer) ? AnimationSelector(choice.integer()) : choice.text);
  }
  for (const Setting& clip : model["clip"].items) {
    motion.clips.push_back(withContext("model.clip", [&] { return loadMotionFile(clip.text, loadOptionsOf(model)); }));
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

Placement placementOf(const Setting& model, const Moment& moment) {
  Placement placement{model["position"].vector(moment), model["rotation"].vector(moment),
                      model["scale"].vector(moment)};
  for (const Setting& morph : model["morphs"].items) placement.morphs[morph.key] = morph.vector(moment).x;
  return placement;
}

LensKeys lensKeysOf(const Setting& camera, const Moment& moment) {
  LensKeys keys;
  const auto take = [&]<class Value>(const char* key, std::optional<Value>& field) {
    if (!camera[key]) return;
    if constexpr (std::is_same_v<Value, vec3>) {
      field = camera[key].vector(moment);
    } else {
      field = camera[key].vector(moment).x;
    }
  };
  take("position", keys.position);
  take("target", keys.target);
  take("near", keys.near);
  take("far", keys.far);
  take("height", keys.height);
  take("fov", keys.fov);
  return keys;
}

}  // namespace

Actor::Actor(const Scene& scene, float aspect, Narration& narration, Assets& assets, const Notify& notify)
    : model_(scene["model"]), performance_(modelOf(model_, assets), motionOf(scene, narration.filmDuration())) {
  // The camera is fitted to the model as turned, but not as moved or scaled, or those keys would change nothing.
  const Placement turned{.rotation = model_["rotation"].vector()};
  const auto frame = static_cast<Frame>(model_["frame"].integer());
  lens_ = fitLens(performance_, frame, aspect, lensKeysOf(model_["camera"], {}), turned);
  withContext("model.morphs", [&] { pose({}); });

  const bool wanted =
      std::ranges::any_of(scene["lipsync"].items, [](const Setting& part) { return part.number() > 0; });
  if (narration && wanted && !performance_.clipDrivesMouth()) {
    Clip clip = narration.lipSync();
    addIdleEnds(clip, scene, narration.filmDuration());
    performance_.addLipSync(clip);
  }
  for (const std::string& notice : performance_.notices()) notify(notice);
}

Pose Actor::pose(const Moment& moment) const { return performance_.pose(moment.time, placementOf(model_, moment)); }

Lens Actor::lens(const Moment& moment) const {
  const Setting& camera = model_["camera"];
  if (std::ranges::none_of(camera.items, [](const Setting& key) { return key.moving != nullptr; })) return lens_;
  LensKeys keys = lensKeysOf(camera, moment);
  keys.target = keys.target.value_or(lens_.target);
  keys.position = keys.position.value_or(lens_.position + *keys.target - lens_.target);
  const float retreat = glm::distance(*keys.position, *keys.target) - glm::distance(lens_.position, lens_.target);
  keys.far = keys.far.value_or(lens_.far + retreat);
  keys.near = keys.near.value_or(keys.fov ? std::max(lens_.near + retreat, 0.01F * *keys.far) : lens_.near + retreat);
  if (!keys.fov) keys.height = keys.height.value_or(lens_.height);
  return withContext(fmt::format("at {:.3f} s", moment.time),
                     [&] { return fitLens(performance_, Frame::Auto, 1, keys); });
}

}  // namespace depthline
