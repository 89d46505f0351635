#include "model/shapes.hpp"

#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "model/model.hpp"

namespace depthline {
namespace {

constexpr int mostSegments = 1024;

struct Vertex {
  vec3 position;
  vec3 normal;
};

/// Adds a grid whose vertices `vertexAt` makes from texture coordinates. Seen from the front, u runs right and v down.
template <class VertexAt>
void addGrid(Surface& surface, uint32_t columns, uint32_t rows, const VertexAt& vertexAt) {
  for (uint32_t row = 0; row <= rows; ++row) {
    for (uint32_t column = 0; column <= columns; ++column) {
      const auto here = static_cast<uint32_t>(surface.positions.size());
      const uint32_t below = here + columns + 1;
      const vec2 uv = vec2(column, row) / vec2(columns, rows);
      const Vertex vertex = vertexAt(uv);
      surface.positions.push_back(vertex.position);
      surface.normals.push_back(vertex.normal);
      surface.uvs.push_back(uv);
      if (row == rows || column == columns) continue;
      surface.indices.insert(surface.indices.end(), {here, below, here + 1, here + 1, below, below + 1});
    }
  }
}

void addSquare(Surface& surface, int segments, vec3 normal, float offset) {
  const vec3 up = normal.y == 0 ? vec3(0, 1, 0) : vec3(0, 0, -normal.y);
  const vec3 right = glm::cross(up, normal);
  addGrid(surface, segments, segments, [&](vec2 uv) {
    return Vertex{normal * offset + right * (2 * uv.x - 1) + up * (1 - 2 * uv.y), normal};
  });
}

/// The middle of a map faces +Z.
Vertex onSphere(vec2 uv) {
  constexpr float pi = std::numbers::pi_v<float>;
  const float longitude = 2 * pi * (uv.x == 1 ? 0 : uv.x) - pi;  // Both sides of the seam have the same positions
  const float radius = std::max(0.F, std::sin(pi * uv.y));
  const vec3 point(radius * std::sin(longitude), std::cos(pi * uv.y), radius * std::cos(longitude));
  return {point, point};
}

}  // namespace

std::shared_ptr<const Model> makeShape(Shape shape, int segments) {
  constexpr const char* names[] = {"sphere", "cube", "plane"};
  const std::string name = names[static_cast<int>(shape)];
  const int least = shape == Shape::Sphere ? 2 : 1;
  if (segments < least || segments > mostSegments) {
    throw InputError("a {} has from {} to {} segments, not {}", name, least, mostSegments, segments);
  }
  Model model{.source = "the built-in " + name, .nodes = {{.name = name, .mesh = 0}}, .order = {0}};
  Surface& surface = model.meshes.emplace_back().primitives.emplace_back().surface;
  surface.material = {.name = name, .doubleSided = shape == Shape::Plane};
  if (shape == Shape::Sphere) addGrid(surface, 2 * segments, segments, onSphere);
  if (shape == Shape::Plane) addSquare(surface, segments, {0, 0, 1}, 0);
  if (shape == Shape::Cube) {
    for (int face = 0; face < 6; ++face) addSquare(surface, segments, mat3(face < 3 ? 1 : -1)[face % 3], 1);
  }
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace depthline
