#include "render/deformer.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "scene/model_table.hpp"

namespace depthline {
namespace {

/// As in user/deform.comp.
struct Vertex {
  vec3 position;
  float u;
  vec3 normal;
  float v;
};

constexpr size_t verticesPerDispatch = 1 << 20;

}  // namespace

Shot Deformer::deformed(Shot shot) {
  gl::Program* program = nullptr;
  int model = -1;
  for (Part& part : shot.pose) {
    const Setting& shader = modelsOf(*shot.scene)[part.model]["deform"]["shader"];
    if (!shader) continue;
    if (std::exchange(model, part.model) != part.model) {
      if (!files_.mentions(shader, "deform")) {
        throw InputError("{} must define vec3 deform(vec3 position, vec3 normal, vec2 uv)", shader["path"].text);
      }
      gl::Recipe recipe{{"user/webgl.glsl"}};
      files_.addShader(recipe, shader);
      recipe.files.emplace_back("user/deform.comp");
      program = &programs_[recipe];
      program->set("time", shot.moment.time);
      files_.bindShader(*program, shader, shot.moment, Origin::Bottom);
    }
    reshape(part, [&](std::vector<vec3>& positions) { run(*program, part, positions); });
  }
  return shot;
}

void Deformer::run(const gl::Program& program, const Part& part, std::vector<vec3>& positions) {
  const std::vector<vec3> normals = normals_.of(part);
  const mat3 turn = normalMatrix(part.toModel);
  const std::vector<vec2>& uvs = part.surface->uvs;
  for (size_t first = 0; first < positions.size(); first += verticesPerDispatch) {
    std::vector<Vertex> vertices;
    for (size_t i = first; i < std::min(first + verticesPerDispatch, positions.size()); ++i) {
      const vec2 uv = uvs.empty() ? vec2(0) : uvs[i];
      vertices.push_back({positions[i], uv.x, turn * normals[i], 1 - uv.y});
    }
    vertices_.upload(std::as_bytes(std::span(vertices)));
    vertices_.bindStorage(0);
    program.dispatch({vertices.size(), 1});
    vertices_.read(0, std::as_writable_bytes(std::span(vertices)));
    std::ranges::transform(vertices, &positions[first], &Vertex::position);
  }
}

}  // namespace depthline
