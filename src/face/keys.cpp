#include "face/keys.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/time.hpp"

namespace depthline {
namespace {

/// Leaves out the keys inside a run of equal values, but never the one at which an exported clip starts.
template <class Value, class Sample>
Track<Value> trackOf(KeyRange keys, int step, const Sample& sample) {
  Track<Value> track;
  for (int64_t key = keys.first; key <= keys.last; key += step) {
    const Value value = sample(key - keys.first);
    const size_t size = track.values.size();
    if (size >= 2 && track.values[size - 1] == value && track.values[size - 2] == value && track.times.back() != 0) {
      track.times.back() = timeOfKey(key);
    } else {
      track.times.push_back(timeOfKey(key));
      track.values.push_back(value);
    }
  }
  return track;
}

}  // namespace

KeyRange KeyRange::around(double start, double end) {
  const auto keysIn = [](double seconds) { return seconds > 0 ? 2 * Rate{keyRate / 2}.framesIn(seconds) : 0; };
  return {-keysIn(-start), keysIn(end)};
}

uint8_t packWeight(float weight) { return std::lround(std::clamp(weight, 0.F, 1.F) * UINT8_MAX); }

int16_t packComponent(float component) { return static_cast<int16_t>(std::lround(component * INT16_MAX)); }

void addWeights(Clip& clip, std::string_view name, KeyRange keys, std::span<const float> weights) {
  assert(weights.size() == keys.size());
  const auto track = trackOf<float>(keys, 1, [&](size_t at) { return packWeight(weights[at]) / float{UINT8_MAX}; });
  if (!name.ends_with('*')) {
    clip.morphs.push_back({std::string(name), track});
    return;
  }
  name.remove_suffix(1);
  for (const char* side : {"Left", "Right"}) clip.morphs.push_back({std::string(name) + side, track});
}

void addTurn(Clip& clip, FaceJoint joint, KeyRange keys, std::span<const vec3> angles) {
  assert(angles.size() == keys.size());
  clip.turns[static_cast<size_t>(joint)] = trackOf<quat>(keys, 2, [&](size_t at) {
    quat rotation = rotationOf(angles[at]);
    for (int axis = 0; axis < 4; ++axis) rotation[axis] = packComponent(rotation[axis]) / float{INT16_MAX};
    return rotation;
  });
}

quat rotationOf(vec3 angles) {
  return glm::angleAxis(angles.y, vec3(0, 1, 0)) * glm::angleAxis(angles.x, vec3(1, 0, 0)) *
         glm::angleAxis(angles.z, vec3(0, 0, 1));
}

vec3 anglesOf(const quat& rotation) {
  const mat3 axes = glm::mat3_cast(glm::normalize(rotation));
  return {std::asin(std::clamp(-axes[2].y, -1.F, 1.F)), std::atan2(axes[2].x, axes[2].z),
          std::atan2(axes[0].y, axes[1].y)};
}

}  // namespace depthline
