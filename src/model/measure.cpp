#include "model/measure.hpp"

#include <algorithm>
#include <cmath>

namespace depthline {

std::vector<vec3> placedPositions(const Part& part, const mat4& view) {
  const mat4 matrix = view * part.transform;
  std::vector<vec3> positions = part.positions();
  for (vec3& position : positions) position = matrix * vec4(position, 1);
  return positions;
}

std::vector<uint32_t> usedVertices(const Surface& surface) {
  std::vector<bool> used(surface.positions.size());
  for (const uint32_t index : surface.indices) used[index] = true;
  std::vector<uint32_t> vertices;
  for (uint32_t vertex = 0; vertex < used.size(); ++vertex) {
    if (used[vertex]) vertices.push_back(vertex);
  }
  return vertices;
}

Box boundsOf(const Pose& pose) {
  Box box;
  for (const Part& part : pose) {
    const std::vector<vec3> positions = placedPositions(part);
    for (const uint32_t vertex : usedVertices(*part.surface)) box.add(positions[vertex]);
  }
  return box;
}

HeightMap::HeightMap(const Pose& pose, const mat4& view, vec2 lower, vec2 upper)
    : lower_(lower), cell_((upper - lower) / float{cells}), heights_(size_t{cells} * cells, -infinity) {
  for (const Part& part : pose) {
    std::vector<vec3> points = placedPositions(part, view);
    for (vec3& point : points) point = vec3((vec2(point) - lower_) / cell_ - 0.5F, point.z);
    const std::vector<uint32_t>& corners = part.surface->indices;
    for (size_t at = 0; at < corners.size(); at += 3)
      draw(points[corners[at]], points[corners[at + 1]], points[corners[at + 2]]);
  }
}

/// Whole x and y are the centres of cells.
void HeightMap::draw(vec3 a, vec3 b, vec3 c) {
  const auto cross = [](vec2 left, vec2 right) { return left.x * right.y - left.y * right.x; };
  const float area = cross(b - a, c - a);
  if (!std::isnormal(area)) return;
  const ivec2 first = glm::ceil(glm::clamp(vec2(glm::min(a, glm::min(b, c))), 0.F, float{cells}));
  const ivec2 last = glm::floor(glm::clamp(vec2(glm::max(a, glm::max(b, c))), -1.F, cells - 1.F));
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      const vec2 offset = vec2(column, row) - vec2(a);
      const float towardB = cross(offset, c - a) / area;
      const float towardC = cross(b - a, offset) / area;
      constexpr float slack = 1e-4F;  // Leaves no gaps along shared edges
      if (towardB < -slack || towardC < -slack || towardB + towardC > 1 + slack) continue;
      float& height = heights_[row * cells + column];
      height = std::max(height, a.z + towardB * (b.z - a.z) + towardC * (c.z - a.z));
    }
  }
}

float HeightMap::at(vec2 point) const {
  const vec2 place = (point - lower_) / cell_;
  const bool inside = place.x >= 0 && place.y >= 0 && place.x < cells && place.y < cells;
  return inside ? at(static_cast<int>(place.x), static_cast<int>(place.y)) : -infinity;
}

float HeightMap::behind(float share) const {
  std::vector<float> covered = heights_;
  std::erase(covered, -infinity);
  if (covered.empty()) return -infinity;
  const auto chosen = covered.begin() + static_cast<int>(share * (covered.size() - 1));
  std::ranges::nth_element(covered, chosen, std::greater());
  return *chosen;
}

}  // namespace depthline
