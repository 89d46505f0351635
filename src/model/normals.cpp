#include "model/normals.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <tuple>

namespace depthline {
namespace {

/// Zero stays zero. The scaling keeps the square of a tiny area in range.
vec3 unit(vec3 vector) {
  const float largest = std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
  return std::isnormal(largest) ? glm::normalize(vector / largest) : vec3(0);
}

std::vector<uint32_t> cornersOf(const Surface& surface) {
  std::vector<uint32_t> corners(surface.positions.size());
  std::iota(corners.begin(), corners.end(), 0);
  if (surface.normals.empty()) return corners;
  const auto keyOf = [&](uint32_t vertex) {
    const vec3& p = surface.positions[vertex];
    const vec3& n = surface.normals[vertex];
    return std::tuple(p.x, p.y, p.z, n.x, n.y, n.z);
  };
  std::vector<uint32_t> order = corners;
  std::ranges::stable_sort(order, {}, keyOf);
  for (size_t i = 1; i < order.size(); ++i) {
    if (keyOf(order[i]) == keyOf(order[i - 1])) corners[order[i]] = corners[order[i - 1]];
  }
  return corners;
}

}  // namespace

mat3 normalMatrix(const mat4& transform) {
  // Cofactors, since the transform may flatten the model and have no inverse.
  mat3 m(transform);
  m /= std::max({glm::length(m[0]), glm::length(m[1]), glm::length(m[2]), std::numeric_limits<float>::min()});
  const mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
  return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

/// For each corner, an edge, its perpendicular, and the normal of its triangles.
std::vector<mat3> Normals::framesOf(const Rig& rig, const Surface& surface, const std::vector<vec3>& positions) {
  std::vector<mat3> frames(positions.size(), mat3(0));
  for (size_t i = 0; i < surface.indices.size(); i += 3) {
    const uint32_t* triangle = &surface.indices[i];
    const vec3& first = positions[triangle[0]];
    const vec3 area = glm::cross(positions[triangle[1]] - first, positions[triangle[2]] - first);
    for (int j = 0; j < 3; ++j) frames[rig.corner[triangle[j]]][2] += area;
  }
  for (size_t vertex = 0; vertex < frames.size(); ++vertex) {
    const vec3 up = unit(frames[vertex][2]);
    const vec3 across = unit(glm::cross(up, positions[rig.neighbour[vertex]] - positions[vertex]));
    frames[vertex] = {glm::cross(across, up), across, up};
  }
  return frames;
}

Normals::Rig Normals::rigOf(const Surface& surface) {
  const std::vector<vec3>& positions = surface.positions;
  Rig rig{cornersOf(surface)};
  rig.neighbour = rig.corner;
  for (size_t i = 0; i < surface.indices.size(); ++i) {
    const uint32_t corner = rig.corner[surface.indices[i]];
    const uint32_t next = surface.indices[i - i % 3 + (i + 1) % 3];
    const auto reach = [&](uint32_t vertex) { return glm::distance(positions[corner], positions[vertex]); };
    if (reach(next) > reach(rig.neighbour[corner])) rig.neighbour[corner] = next;
  }
  const std::vector<mat3> frames = framesOf(rig, surface, positions);
  rig.normals.assign(positions.size(), vec3(0, 0, 1));
  for (size_t vertex = 0; vertex < surface.normals.size(); ++vertex) {
    const vec3 normal = surface.normals[vertex] * frames[rig.corner[vertex]];
    if (normal != vec3(0)) rig.normals[vertex] = normal;
  }
  return rig;
}

std::vector<vec3> Normals::of(const Part& part) {
  const Surface& surface = *part.surface;
  if (!part.moved && !surface.normals.empty()) return surface.normals;
  auto found = rigs_.find(&surface);
  if (found == rigs_.end()) found = rigs_.emplace(&surface, rigOf(surface)).first;
  const Rig& rig = found->second;
  const std::vector<mat3> frames = framesOf(rig, surface, part.positions());
  std::vector<vec3> normals(frames.size());
  for (size_t vertex = 0; vertex < normals.size(); ++vertex) {
    normals[vertex] = frames[rig.corner[vertex]] * rig.normals[vertex];
  }
  return normals;
}

}  // namespace depthline
