#include "model/model.hpp"

#include <algorithm>

namespace depthline {

mat4 Placing::matrix() const {
  const mat3 axes = glm::mat3_cast(glm::normalize(rotation));
  return {vec4(axes[0] * scale.x, 0), vec4(axes[1] * scale.y, 0), vec4(axes[2] * scale.z, 0), vec4(translation, 1)};
}

double Animation::duration() const {
  double end = 0;
  for (const auto& [node, motion] : nodes) end = std::max(end, motion.end());
  for (const auto& [slot, track] : weights) end = std::max(end, track.end());
  return end;
}

}  // namespace depthline
