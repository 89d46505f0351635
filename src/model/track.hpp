#pragma once

#include <glm/gtc/quaternion.hpp>
#include <vector>

#include "core/math.hpp"

namespace depthline {

using glm::quat;

enum class Interpolation { Step, Linear, Cubic };

/// A value over time, as glTF defines it. `Value` is float, vec3 or quat.
template <class Value>
struct Track {
  std::vector<float> times;   ///< Seconds, never decreasing
  std::vector<Value> values;  ///< One for each time; if cubic, three: in-tangent, value, out-tangent
  Interpolation interpolation = Interpolation::Linear;

  bool empty() const { return times.empty(); }
  double end() const { return empty() ? 0 : times.back(); }

  /// The track must not be empty. Outside its times, it holds the nearest value.
  Value at(double time) const;
};

/// Whether any of the track's values is not 0.
bool leavesZero(const Track<float>& track);

/// What moves one node. An empty track leaves its property alone.
struct NodeMotion {
  Track<vec3> translation;
  Track<quat> rotation;
  Track<vec3> scale;

  double end() const;
};

}  // namespace depthline
