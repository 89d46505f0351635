#include "render/depth_raster.hpp"

#include <glm/matrix.hpp>

namespace depthline {
namespace {

constexpr size_t verticesPerDraw = 1 << 16;

/// Magnifies clip space so that the canvas's rectangle fills it, with the top row first.
mat4 cropTo(const Canvas& canvas) {
  const vec2 scale = vec2(canvas.frame) / vec2(canvas.rect.size);
  const vec2 shift = vec2(canvas.frame - 2 * canvas.rect.origin) / vec2(canvas.rect.size) - 1.F;
  return {{scale.x, 0, 0, 0}, {0, -scale.y, 0, 0}, {0, 0, 1, 0}, {shift, 0, 1}};
}

uint8_t planesOutside(const vec4& p) {
  const auto bits = [&](int axis) { return (p[axis] < -p.w ? 1 : 0) | (p[axis] > p.w ? 2 : 0); };
  return bits(0) | bits(1) << 2 | bits(2) << 4;
}

/// Positive if the triangle runs anticlockwise in clip space, even where it reaches behind the camera.
float winding(const vec4& a, const vec4& b, const vec4& c) {
  const vec3 first(a.x, a.y, a.w);
  return glm::dot(first, glm::cross(vec3(b.x, b.y, b.w) - first, vec3(c.x, c.y, c.w) - first));
}

std::vector<vec3> textureAndAlphaOf(const Surface& surface) {
  std::vector<vec3> values(surface.positions.size(), vec3(0, 0, surface.material.color.a));
  for (size_t i = 0; i < surface.uvs.size(); ++i) values[i] += vec3(surface.uvs[i], 0);
  for (size_t i = 0; i < surface.colors.size(); ++i) values[i].z *= surface.colors[i].a;
  return values;
}

template <class Vector>
void feed(GLuint attribute, gl::Buffer& buffer, const std::vector<Vector>& values) {
  buffer.upload(std::as_bytes(std::span(values)));
  buffer.bind(GL_ARRAY_BUFFER);
  glVertexAttribPointer(attribute, Vector::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(attribute);
}

}  // namespace

Rect DepthRaster::draw(const Shot& shot, const Canvas& canvas) {
  const ivec2 size = canvas.rect.size;
  buffer_.allocate(GL_DEPTH_COMPONENT32F, size);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, buffer_.name(), 0);
  glDrawBuffer(GL_NONE);
  glBindVertexArray(vertexArray_.name());
  glViewport(0, 0, size.x, size.y);
  glEnable(GL_DEPTH_TEST);
  glClear(GL_DEPTH_BUFFER_BIT);

  lower_ = vec2(1);
  upper_ = vec2(-1);
  const mat4 toClip = cropTo(canvas) * shot.lens.projection(shot.aspect()) * shot.lens.view();
  for (const Part& part : shot.pose) {
    const bool cutout = part.surface->material.cutoff.has_value();
    if (cutout || positions_.size() > verticesPerDraw) flush(shot.lens, nullptr);
    collect(part, toClip);
    if (cutout) flush(shot.lens, part.surface);
  }
  flush(shot.lens, nullptr);
  gl::finishDrawing();

  const auto toPixels = [&](vec2 p) { return (glm::clamp(p, -1.F, 1.F) + 1.F) / 2.F * vec2(size); };
  const ivec2 first = glm::floor(toPixels(glm::min(lower_, upper_)));
  return {first, ivec2(glm::ceil(toPixels(upper_))) - first};
}

void DepthRaster::collect(const Part& part, const mat4& toClip) {
  const auto base = static_cast<uint32_t>(positions_.size());
  const mat4 transform = toClip * part.transform;
  for (const vec3& position : part.positions()) {
    positions_.push_back(transform * vec4(position, 1));
    outside_.push_back(planesOutside(positions_.back()));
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

void DepthRaster::flush(const Lens& lens, const Surface* cutout) {
  if (!indices_.empty()) {
    gl::Recipe recipe{{"depth/raster.vert", "depth/raster.frag"}};
    if (lens.fov > 0) recipe.defines["PERSPECTIVE"];
    if (cutout != nullptr) recipe.defines["CUTOUT"];
    gl::Program& program = programs_[recipe];
    program.set("planes", vec2(lens.near, lens.far));

    feed(0, positionBuffer_, positions_);
    glDisableVertexAttribArray(1);
    if (cutout != nullptr) {
      feed(1, cutoutBuffer_, textureAndAlphaOf(*cutout));
      program.set("baseColor", textures_[cutout->material.texture]);
      program.set("cutoff", *cutout->material.cutoff);
    }
    indexBuffer_.upload(std::as_bytes(std::span(indices_)));
    indexBuffer_.bind(GL_ELEMENT_ARRAY_BUFFER);
    program.use();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices_.size()), GL_UNSIGNED_INT, nullptr);
  }
  positions_.clear();
  outside_.clear();
  indices_.clear();
}

}  // namespace depthline
