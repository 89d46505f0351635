#include "render/culler.hpp"

#include <glm/matrix.hpp>

namespace depthline {
namespace {

constexpr uint8_t nearPlane = 1 << 4;

uint8_t planesOutside(const vec4& p) {
  const auto bits = [&](int axis) { return (p[axis] < -p.w ? 1 : 0) | (p[axis] > p.w ? 2 : 0); };
  return bits(0) | bits(1) << 2 | bits(2) << 4;
}

/// Positive if the triangle runs anticlockwise in clip space, even where it reaches behind the camera.
float winding(const vec4& a, const vec4& b, const vec4& c) {
  const vec3 first(a.x, a.y, a.w);
  return glm::dot(first, glm::cross(vec3(b.x, b.y, b.w) - first, vec3(c.x, c.y, c.w) - first));
}

}  // namespace

mat4 cropTo(const Canvas& canvas) {
  const vec2 scale = vec2(canvas.frame) / vec2(canvas.rect.size);
  const vec2 shift = vec2(canvas.frame - 2 * canvas.rect.origin) / vec2(canvas.rect.size) - 1.F;
  return {{scale.x, 0, 0, 0}, {0, -scale.y, 0, 0}, {0, 0, 1, 0}, {shift, 0, 1}};
}

void Culler::start(bool nearCuts) {
  clear();
  planes_ = nearCuts ? UINT8_MAX : UINT8_MAX ^ nearPlane;
  lower_ = vec2(1);
  upper_ = vec2(-1);
}

void Culler::clear() {
  positions_.clear();
  outside_.clear();
  indices_.clear();
}

void Culler::add(const Part& part, const mat4& toClip) {
  const auto base = static_cast<uint32_t>(positions_.size());
  const mat4 transform = toClip * part.transform;
  for (const vec3& position : part.positions()) {
    positions_.push_back(transform * vec4(position, 1));
    outside_.push_back(planesOutside(positions_.back()) & planes_);
  }

  // The crop turns the picture over, and so the winding too.
  const float front = glm::determinant(mat3(part.transform)) < 0 ? 1 : -1;
  const bool doubleSided = part.surface->material.doubleSided;
  const std::vector<uint32_t>& indices = part.surface->indices;
  std::vector<uint8_t> used(part.positions().size());
  for (size_t i = 0; i < indices.size(); i += 3) {
    const uint32_t a = base + indices[i];
    const uint32_t b = base + indices[i + 1];
    const uint32_t c = base + indices[i + 2];
    if ((outside_[a] & outside_[b] & outside_[c]) != 0) continue;
    if (!doubleSided && front * winding(positions_[a], positions_[b], positions_[c]) <= 0) continue;
    for (const uint32_t corner : {a, b, c}) {
      indices_.push_back(corner);
      used[corner - base] = 1;
    }
  }

  for (size_t i = 0; i < used.size(); ++i) {
    if (used[i] == 0) continue;
    const vec4& p = positions_[base + i];
    lower_ = glm::min(lower_, p.w > 0 ? vec2(p) / p.w : vec2(-1));
    upper_ = glm::max(upper_, p.w > 0 ? vec2(p) / p.w : vec2(1));
  }
}

Rect Culler::bounds(ivec2 size) const {
  const auto toPixels = [&](vec2 p) { return (glm::clamp(p, -1.F, 1.F) + 1.F) / 2.F * vec2(size); };
  const ivec2 first = glm::floor(toPixels(glm::min(lower_, upper_)));
  return {first, ivec2(glm::ceil(toPixels(upper_))) - first};
}

}  // namespace depthline
