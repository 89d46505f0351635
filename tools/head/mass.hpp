#pragma once

#include <vector>

#include "core/math.hpp"

namespace depthline::sculpt {

/// The big form of skull, cheeks and jaw, without nose, lips, lids or neck: the fairest surface near a table of
/// landmarks.
class Mass {
 public:
  Mass();

  /// How far the surface is from the origin along a unit vector.
  float radius(vec3 direction) const;

 private:
  std::vector<vec3> directions_;
  std::vector<double> weights_;
};

}  // namespace depthline::sculpt
