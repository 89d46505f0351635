#include "head/piece.hpp"

#include <array>
#include <cmath>
#include <map>

namespace depthline::sculpt {

uint32_t Piece::add(const Vertex& vertex) {
  vertices.push_back(vertex);
  return vertices.size() - 1;
}

void Piece::cover(const Grid& grid) {
  const auto span = [&](uint32_t a, uint32_t b) { return glm::distance(vertices[a].position, vertices[b].position); };
  const auto triangle = [&](uint32_t a, uint32_t b, uint32_t c) {
    if (a != b && b != c && c != a) indices.insert(indices.end(), {a, b, c});
  };
  for (size_t row = 1; row < grid.size(); ++row) {
    for (size_t column = 1; column < grid[row].size(); ++column) {
      const uint32_t a = grid[row - 1][column - 1], b = grid[row][column - 1];
      const uint32_t c = grid[row][column], d = grid[row - 1][column];
      if (span(a, c) < span(b, d)) {
        triangle(a, b, c);
        triangle(a, c, d);
      } else {
        triangle(a, b, d);
        triangle(b, c, d);
      }
    }
  }
}

void Piece::mirror() {
  std::vector<uint32_t> twins(vertices.size());
  for (uint32_t index = 0; index < twins.size(); ++index) {
    Vertex twin = vertices[index];
    twin.position.x = -twin.position.x;
    twins[index] = std::abs(twin.position.x) < 1e-3F ? index : add(twin);
  }
  for (size_t at = 0, end = indices.size(); at < end; at += 3) {
    indices.insert(indices.end(), {twins[indices[at]], twins[indices[at + 2]], twins[indices[at + 1]]});
  }
}

std::vector<vec3> Piece::normals() const {
  // Vertices in one place, as on a patch's seams and poles, share a normal.
  const auto place = [&](uint32_t index) {
    const vec3 rounded = glm::round(vertices[index].position * 100.F);
    return std::array{rounded.x, rounded.y, rounded.z, vertices[index].lip};
  };
  std::map<std::array<float, 4>, vec3> sums;
  for (size_t at = 0; at < indices.size(); at += 3) {
    const vec3 first = vertices[indices[at]].position;
    const vec3 area =
        glm::cross(vertices[indices[at + 1]].position - first, vertices[indices[at + 2]].position - first);
    for (size_t corner = at; corner < at + 3; ++corner) sums[place(indices[corner])] += area;
  }
  std::vector<vec3> result(vertices.size());
  for (uint32_t index = 0; index < result.size(); ++index) result[index] = glm::normalize(sums.at(place(index)));
  return result;
}

}  // namespace depthline::sculpt
