#include "model/track.hpp"

#include <algorithm>
#include <cassert>

namespace depthline {
namespace {

template <class Value>
Value blend(const Value& from, const Value& to, float share) {
  return from + (to - from) * share;
}

quat blend(const quat& from, const quat& to, float share) {
  if (from == to) return glm::normalize(from);  // Whatever the share, to the last bit
  return glm::slerp(glm::normalize(from), glm::normalize(to), share);
}

}  // namespace

template <class Value>
Value Track<Value>::at(double time) const {
  const bool cubic = interpolation == Interpolation::Cubic;
  assert(!empty() && values.size() == times.size() * (cubic ? 3 : 1));
  const auto valueAt = [&](size_t key) { return values[cubic ? 3 * key + 1 : key]; };
  // Rounded as the keys were, so that a frame that falls on a key sees it.
  const auto now = static_cast<float>(time);
  const size_t next = std::ranges::upper_bound(times, now) - times.begin();
  if (next == 0) return valueAt(0);
  const size_t key = next - 1;
  if (next == times.size() || interpolation == Interpolation::Step) return valueAt(key);

  const float span = times[next] - times[key];
  const float t = (now - times[key]) / span;
  if (!cubic) return blend(values[key], values[next], t);
  const float rise = t * t * (3 - 2 * t);
  return valueAt(key) * (1 - rise) + valueAt(next) * rise + values[3 * key + 2] * (span * t * (t - 1) * (t - 1)) +
         values[3 * next] * (span * t * t * (t - 1));
}

template struct Track<float>;
template struct Track<vec3>;
template struct Track<quat>;

bool leavesZero(const Track<float>& track) {
  return std::ranges::any_of(track.values, [](float value) { return value != 0; });
}

double NodeMotion::end() const { return std::max({translation.end(), rotation.end(), scale.end()}); }

}  // namespace depthline
