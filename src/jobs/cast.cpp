#include "jobs/cast.hpp"

#include <algorithm>
#include <numbers>
#include <set>

#include "model/framing.hpp"
#include "scene/model_table.hpp"

namespace depthline {
namespace {

constexpr int samplesPerSpan = 24;
constexpr size_t mostSamples = 64;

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

/// Adds the times that show what a setting's animation does: its keys, and others that no rhythm lines up with.
void addTimes(const Setting& setting, std::set<double>& times) {
  const auto scatter = [&](double span) {
    for (int i = 1; i <= samplesPerSpan; ++i) times.insert(span * glm::fract(i * std::numbers::phi));
  };
  for (const Setting& item : setting.items) addTimes(item, times);
  if (setting.key == "speed" && setting.number() != 0) scatter(1 / std::abs(setting.number()));
  if (!setting.moving) return;
  if (const auto* wave = std::get_if<Wave>(&setting.moving->way)) scatter(wave->period);
  if (const auto* keyframes = std::get_if<Keyframes>(&setting.moving->way)) {
    for (const Keyframes::Key& key : keyframes->keys) times.insert(std::max(key.time, 0.0));
    scatter(std::max(keyframes->keys.back().time, 0.0));
  }
}

/// The moments that the camera is fitted to, from time 0. They come from the animations alone, so that neither the
/// speech nor the length of the film moves the camera.
std::vector<Moment> momentsOf(const Scene& scene) {
  std::set<double> times{0};
  bool followsLoudness = false;
  for (const Setting& model : modelsOf(scene)) {
    const Setting& deform = model["deform"];
    for (const Setting* setting : {&model["position"], &model["rotation"], &model["scale"], &model["camera"],
                                   &deform["offset"], &deform["wave"]}) {
      addTimes(*setting, times);
      followsLoudness = followsLoudness || setting->followsLoudness();
    }
  }
  const std::vector<double> ordered(times.begin(), times.end());
  const size_t count = std::min(ordered.size(), mostSamples);
  std::vector<Moment> moments;
  for (size_t i = 0; i < count; ++i) {
    const double time = ordered[i == 0 ? 0 : i * (ordered.size() - 1) / (count - 1)];
    moments.push_back({time, 0, scene["seed"].integer()});
    if (followsLoudness) moments.push_back({time, 1, scene["seed"].integer()});
  }
  return moments;
}

/// A lone model is framed as turned, but not as moved or scaled, or those keys would change nothing.
Figure figureOf(const Scene& scene, const Actor& actor, const std::vector<Moment>& moments) {
  const bool alone = modelsOf(scene).size() == 1;
  Figure figure{&actor.performance(), static_cast<Frame>(actor.settings()["frame"].integer())};
  if (figure.frame == Frame::Auto && scene["look"].text == "model") figure.frame = Frame::Whole;
  for (const Moment& moment : moments) {
    const Placement placed = actor.placement(moment);
    figure.reached.push_back(placed);
    figure.shown.push_back(alone ? Placement{.rotation = placed.rotation, .ripples = placed.ripples} : placed);
  }
  figure.placement = figure.shown[0];
  figure.placement.ripples.clear();
  return figure;
}

}  // namespace

Cast::Cast(const Scene& scene, float aspect, Narration& narration, Assets& assets, const Notify& notify)
    : camera_(modelsOf(scene)[0]["camera"]) {
  for (const Setting& model : modelsOf(scene)) {
    const std::string key = scene["model"].is(Kind::List) ? "model." + model.key : "model";
    if (!actors_.empty() && lensKeysOf(model["camera"], {}) != LensKeys()) {
      throw InputError("{}.camera: all models share one camera; put it in model.0", key);
    }
    actors_.emplace_back(scene, model, key, narration, assets);
    for (const std::string& notice : actors_.back().performance().notices()) notify(notice);
  }

  const std::vector<Moment> moments = momentsOf(scene);
  std::vector<Figure> figures;
  for (const Actor& actor : actors_) figures.push_back(figureOf(scene, actor, moments));
  std::vector<LensKeys> keys(moments.size());
  std::ranges::transform(moments, keys.begin(), [&](const Moment& moment) { return lensKeysOf(camera_, moment); });
  lens_ = fitLens(figures, aspect, keys);
  // Keys that come to contradict each other are refused before the first frame.
  for (const Moment& moment : moments) lens(moment);
}

double Cast::duration() const {
  double longest = 0;
  for (const Actor& actor : actors_) longest = std::max(longest, actor.performance().duration());
  return longest;
}

Pose Cast::pose(const Moment& moment) const {
  Pose all;
  for (int index = 0; index < std::ssize(actors_); ++index) {
    for (Part& part : actors_[index].pose(moment)) all.emplace_back(std::move(part)).model = index;
  }
  return all;
}

Lens Cast::lens(const Moment& moment) const {
  return withContext(fmt::format("at {:.3f} s", moment.time),
                     [&] { return movedLens(lens_, lensKeysOf(camera_, moment)); });
}

}  // namespace depthline
