#include "render/sheet.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace depthline {
namespace {

/// A sheet that is left to fill the view ends this many frames from its centre.
constexpr float farthest = 2;

}  // namespace

Sheet::Sheet(const Shot& shot) {
  const auto value = [&](const char* group, const char* key) { return shot[group][key].vector(shot.moment).x; };
  const float angle = glm::radians(value("lines", "angle"));
  const float pitch = glm::radians(value("camera", "pitch"));
  const float yaw = glm::radians(value("camera", "yaw"));
  const float distance = 0.5F / std::tan(glm::radians(value("camera", "fov")) / 2);
  const vec2 frame(shot.aspect(), 1);
  const vec2 focal = distance * value("camera", "zoom") / frame;

  const vec3 position =
      distance * vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
  const mat4 view = glm::lookAt(position, vec3(0), vec3(0, 1, 0)) * glm::rotate(mat4(1), angle, vec3(0, 0, 1));
  const mat3 fromView = glm::transpose(mat3(view));
  lineDirection = {std::cos(angle), std::sin(angle)};
  eye = fromView * vec3(0, 0, distance);
  toFrame = mat4({focal.x, 0, 0, 0}, {0, -focal.y, 0, 0}, {-0.5F, -0.5F, 0, -1}, vec4(0)) * view;

  // What is in view lies between where the frame's corners meet the sheet at its lowest and at its highest.
  const Setting& extent = shot["lines"]["extent"];
  const vec2 limit = extent ? vec2(extent.vector(shot.moment)) * frame / 2.F : vec2(farthest * std::max(frame.x, 1.F));
  const float displacement = value("lines", "displacement");
  const float roughness = 1.5F * value("noise", "height");
  lower = limit;
  upper = -limit;
  for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
    const vec3 ray = fromView * vec3(corner / (2.F * focal), -1);
    for (const float height : {std::min(displacement, 0.F) - roughness, std::max(displacement, 0.F) + roughness}) {
      const float length = std::max(eye.z - height, 0.F) / std::max(-ray.z, 1e-6F);
      lower = glm::min(lower, vec2(eye + length * ray));
      upper = glm::max(upper, vec2(eye + length * ray));
    }
  }
  const float margin = 1.5F * value("noise", "amplitude") + (value("lines", "width") + 8) / nominalHeight;
  lower = glm::clamp(lower - margin, -limit, limit);
  upper = glm::clamp(upper + margin, -limit, limit);
}

}  // namespace depthline
