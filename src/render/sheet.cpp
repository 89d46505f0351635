#include "render/sheet.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "render/noise.hpp"
#include "render/uniforms.hpp"

namespace depthline {
namespace {

/// A sheet that is left to fill the view ends this many frames from its centre.
constexpr float farthest = 2;

}  // namespace

Sheet::Sheet(const Shot& shot, const Form& form) {
  const auto value = [&](const char* group, const char* key) { return shot[group][key].vector(shot.moment).x; };
  const float angle = form.angle;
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
  toRay = fromView * mat3({1 / focal.x, 0, 0}, {0, -1 / focal.y, 0}, {-0.5F / focal.x, 0.5F / focal.y, -1});

  // What is in view lies between where the frame's corners meet the sheet at its lowest and at its highest.
  limit = form.extent ? *form.extent * frame / 2.F : vec2(farthest * std::max(frame.x, 1.F));
  lower = limit;
  upper = -limit;
  for (const vec2 corner : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
    const vec3 ray = fromView * vec3(corner / (2.F * focal), -1);
    for (const float height : {form.heights.x, form.heights.y}) {
      const float length = std::max(eye.z - height, 0.F) / std::max(-ray.z, 1e-6F);
      lower = glm::min(lower, vec2(eye + length * ray));
      upper = glm::max(upper, vec2(eye + length * ray));
    }
  }
  lower = glm::clamp(lower - form.margin, -limit, limit);
  upper = glm::clamp(upper + form.margin, -limit, limit);
}

void bindRipple(gl::Program& program, const Shot& shot) {
  setUniforms(program, "ripple", shot["noise"], shot.moment);
  program.set("seed", shot["seed"].number());
  program.set("noiseTime", std::fmod(shot.moment.time * shot["noise"]["speed"].number(), noisePeriod));
}

}  // namespace depthline
