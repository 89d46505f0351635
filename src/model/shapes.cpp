#include "model/shapes.hpp"

#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "model/model.hpp"

namespace depthline {
namespace {

constexpr int mostSegments = 1024;
constexpr float pi = std::numbers::pi_v<float>;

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

/// Turns a radius and a height about the Y axis. The middle of a map faces +Z.
vec3 turned(vec2 outline, float u) {
  const float longitude = 2 * pi * (u == 1 ? 0 : u) - pi;  // Both sides of the seam have the same positions
  return {outline.x * std::sin(longitude), outline.y, outline.x * std::cos(longitude)};
}

Vertex onSphere(vec2 uv) {
  const vec3 point = turned({uv.y == 1 ? 0 : std::sin(pi * uv.y), std::cos(pi * uv.y)}, uv.x);
  return {point, point};
}

/// `outline` is radii and heights, from the top down.
void addLathed(Surface& surface, int segments, const std::vector<vec2>& outline) {
  const auto last = static_cast<int>(outline.size()) - 1;
  addGrid(surface, 2 * segments, last, [&](vec2 uv) {
    const auto row = static_cast<int>(std::lround(uv.y * last));
    // Weighted by length, so that a long side is shaded as straight up to its bevel.
    const vec2 way = outline[std::min(row + 1, last)] - outline[std::max(row - 1, 0)];
    return Vertex{turned(outline[row], uv.x), turned(glm::normalize(vec2(-way.y, way.x)), uv.x)};
  });
}

void addCan(Mesh& mesh, int segments) {
  constexpr float radius = 0.56F;
  std::vector<vec2> side{{0.478F, 0.94F}, {0.484F, 0.915F}, {0.515F, 0.865F}, {0.545F, 0.82F}, {0.557F, 0.785F}};
  for (int row = 0; row <= segments; ++row) side.emplace_back(radius, glm::mix(0.75F, -0.87F, float(row) / segments));
  Surface label{.material = {.name = "label"}};
  addLathed(label, segments, side);
  for (size_t i = 0; i < label.uvs.size(); ++i) {
    label.uvs[i].y = (side.front().y - label.positions[i].y) / (side.front().y - side.back().y);
  }

  Surface metal{.material = {.name = "metal", .color = {0.42F, 0.44F, 0.47F, 1}}};
  addLathed(metal, segments,
            {{0, 0.95F},
             {0.39F, 0.95F},
             {0.405F, 0.945F},
             {0.425F, 0.915F},
             {0.445F, 0.92F},
             {0.458F, 0.985F},
             {0.466F, 0.997F},
             {0.478F, 1},
             {0.49F, 0.995F},
             {0.497F, 0.98F},
             {0.496F, 0.955F},
             side.front()});
  addLathed(metal, segments,
            {side.back(),
             {0.555F, -0.9F},
             {0.53F, -0.93F},
             {0.475F, -0.96F},
             {0.445F, -0.993F},
             {0.42F, -1},
             {0.395F, -0.99F},
             {0.37F, -0.95F},
             {0.2F, -0.89F},
             {0, -0.87F}});
  mesh.primitives = {{std::move(label)}, {std::move(metal)}};
}

}  // namespace

std::shared_ptr<const Model> makeShape(Shape shape, int segments) {
  constexpr const char* names[] = {"sphere", "cube", "plane", "can"};
  const std::string name = names[static_cast<int>(shape)];
  const int least = shape == Shape::Sphere || shape == Shape::Can ? 2 : 1;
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
  if (shape == Shape::Can) addCan(model.meshes[0], segments);
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace depthline
