#include "render/crowding.hpp"

#include <array>

namespace depthline {
namespace {

std::array<vec2, 4> cornersOf(const vec4& box) {
  return {vec2(box.x, box.y), vec2(box.z, box.y), vec2(box.x, box.w), vec2(box.z, box.w)};
}

}  // namespace

Rect Crowding::crowded(vec2 frame, float width) const {
  const Rect all{{0, 0}, counts};
  if (!disturbed) return all;
  for (const vec2 corner : cornersOf({first, first + step * vec2(counts)})) {
    const vec4 at = toFrame * vec4(corner, 0, 1);
    const auto pixelsPer = [&](int axis) {
      return (vec2(toFrame[axis]) - vec2(at) / at.w * toFrame[axis].w) / at.w * frame;
    };
    const vec2 along = pixelsPer(0);
    const vec2 across = pixelsPer(1);
    const float longest = std::max(glm::length(along + slope * across), glm::length(along - slope * across));
    const float gap = std::abs(along.x * across.y - along.y * across.x) * step.y * (1 - slope) / longest;
    // The cuts between a line's segments must not cross within its width either. They may be turned by a tenth more.
    const float lean = 0.1F + slope * glm::length(across) / glm::length(along);
    if (at.w <= 0 || gap < width + 1 || step.x * glm::length(along) < lean * (width + 1)) return all;
  }
  return disturbedPoints();
}

Rect Crowding::disturbedPixels(ivec2 frame, float width) const {
  const Rect all{{0, 0}, frame};
  if (!disturbed) return all;
  vec2 lower(INFINITY);
  vec2 upper(-INFINITY);
  for (const vec2 corner : cornersOf(*disturbed + step.x * vec4(-1, -1, 1, 1))) {
    const vec4 at = toFrame * vec4(corner, 0, 1);
    if (at.w <= 0) return all;
    lower = glm::min(lower, vec2(at) / at.w * vec2(frame) - (width + 2 * blockSide));
    upper = glm::max(upper, vec2(at) / at.w * vec2(frame) + (width + 2 * blockSide));
  }
  const ivec2 corner = ivec2(glm::clamp(lower, vec2(0), vec2(frame - 1))) / blockSide * blockSide;
  const ivec2 size = glm::clamp(upper - vec2(corner), vec2(1), vec2(frame));
  return Rect{corner, blockSide * piecesIn(size, blockSide)}.within(all);
}

Rect Crowding::disturbedPoints() const {
  const Rect all{{0, 0}, counts};
  if (!disturbed) return all;
  const ivec2 margin(8, 3);
  const auto indexOf = [&](vec2 place) { return ivec2(glm::clamp((place - first) / step, vec2(0), vec2(counts))); };
  const ivec2 lower = indexOf(*disturbed) - margin;
  return Rect{lower, indexOf({disturbed->z, disturbed->w}) + margin + 1 - lower}.within(all);
}

std::optional<vec4> disturbedBy(const vec4& footprint, vec2 reach, const Sheet& sheet) {
  if (reach.x > sheet.eye.z / 2) return {};
  const vec2 foot = sheet.eye;
  const vec2 way = sheet.lineDirection;
  vec2 lower(INFINITY);
  vec2 upper(-INFINITY);
  for (const vec2 corner : cornersOf(footprint + reach.y * vec4(-1, -1, 1, 1))) {
    const vec2 flat(glm::dot(corner, way), corner.y * way.x - corner.x * way.y);
    for (const vec2 place : {flat, foot + (flat - foot) * sheet.eye.z / (sheet.eye.z - reach.x)}) {
      lower = glm::min(lower, place - reach.y);
      upper = glm::max(upper, place + reach.y);
    }
  }
  return vec4(lower, upper);
}

}  // namespace depthline
