#include "model/pose.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace depthline {

mat4 Lens::view() const {
  const vec3 forward = glm::normalize(target - position);
  const bool vertical = glm::length(vec2(forward.x, forward.z)) < 1e-6F;
  return glm::lookAt(position, target, vertical ? vec3(0, 0, forward.y) : vec3(0, 1, 0));
}

mat4 Lens::projection(float aspect) const {
  if (fov > 0) return glm::perspective(glm::radians(fov), aspect, near, far);
  const float half = height / 2;
  return glm::ortho(-half * aspect, half * aspect, -half, half, near, far);
}

}  // namespace depthline
