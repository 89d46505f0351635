#include "jobs/idle.hpp"

#include <algorithm>

#include "face/animate.hpp"
#include "face/keys.hpp"

namespace depthline {
namespace {

// Keys in which the pose at an end of the speech gives way.
constexpr int weightKeys = 8;
constexpr int turnKeys = 24;

/// The keys on one side of the speech, going away from its `edge`. `way` is -1 before it and 1 after it.
template <class Value>
Track<Value> keysBeyond(const Value& held, const Track<Value>& idle, double edge, int way, int easingKeys) {
  Track<Value> keys;
  for (int key = 0; key <= easingKeys; ++key) {
    const auto time = static_cast<float>(edge + way * timeOfKey(key));
    const Track<Value> easing{{0, 1}, {held, idle.at(time)}};
    keys.times.push_back(time);
    keys.values.push_back(easing.at(glm::smoothstep<double>(0, easingKeys, key)));
  }
  for (size_t step = 0; step < idle.times.size(); ++step) {
    const size_t key = way > 0 ? step : idle.times.size() - 1 - step;
    if (way > 0 ? idle.times[key] <= keys.times.back() : idle.times[key] >= keys.times.back()) continue;
    keys.times.push_back(idle.times[key]);
    keys.values.push_back(idle.values[key]);
  }
  return keys;
}

struct Ends {
  double speechEnd;
  bool before;
  bool after;

  template <class Value>
  void add(Track<Value>& track, const Track<Value>& idle, int easingKeys) const {
    if (track.empty() || idle.empty() || track.interpolation != Interpolation::Linear) return;
    if (before) {
      const Track<Value> keys = keysBeyond(track.values.front(), idle, 0, -1, easingKeys);
      track.times.insert(track.times.begin(), keys.times.rbegin(), keys.times.rend());
      track.values.insert(track.values.begin(), keys.values.rbegin(), keys.values.rend());
    }
    if (after) {
      const Track<Value> keys = keysBeyond(track.values.back(), idle, speechEnd, 1, easingKeys);
      track.times.insert(track.times.end(), keys.times.begin(), keys.times.end());
      track.values.insert(track.values.end(), keys.values.begin(), keys.values.end());
    }
  }
};

}  // namespace

FaceOptions faceOptionsOf(const Scene& scene) {
  const auto amount = [&](const char* part) { return scene["lipsync"][part].vector().x; };
  return {.seed = static_cast<uint32_t>(scene["seed"].integer()),
          .mouth = amount("mouth"),
          .blinks = amount("blinks"),
          .gaze = amount("gaze"),
          .brows = amount("brows"),
          .head = amount("head")};
}

void addIdleEnds(Clip& clip, const Scene& scene, std::optional<double> duration) {
  FaceOptions options = faceOptionsOf(scene);
  options.leadIn = scene["lead_in"].number();
  const Ends ends{clip.duration(), options.leadIn > 0, duration > options.leadIn + clip.duration()};
  if (!ends.before && !ends.after) return;
  // Long enough for the easing, so that no frame depends on where the film stops.
  options.duration = duration.value_or(options.leadIn) + timeOfKey(turnKeys);
  const Clip idle = animateFace({.duration = ends.speechEnd}, options);

  const Track<float> rest{{0}, {0}};
  for (MorphTrack& track : clip.morphs) {
    const auto same = std::ranges::find(idle.morphs, track.name, &MorphTrack::name);
    ends.add(track.weight, same != idle.morphs.end() ? same->weight : rest, weightKeys);
  }
  for (size_t joint = 0; joint < clip.turns.size(); ++joint) ends.add(clip.turns[joint], idle.turns[joint], turnKeys);
}

}  // namespace depthline
