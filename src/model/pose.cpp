#include "model/pose.hpp"

#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace depthline {

void reshape(Part& part, const std::function<void(std::vector<vec3>&)>& move) {
  // What an animation has scaled to nothing stays hidden.
  if (!std::isnormal(glm::determinant(mat3(part.toModel)))) return;
  const auto positions = std::make_shared<std::vector<vec3>>(part.positions());
  const auto transform = [&](const mat4& matrix) {
    for (vec3& position : *positions) position = matrix * vec4(position, 1);
  };
  transform(part.toModel);
  move(*positions);
  transform(glm::inverse(part.toModel));
  part.moved = positions;
}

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
