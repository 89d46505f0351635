#include "render/depth_raster.hpp"

#include "gl/attributes.hpp"

namespace depthline {
namespace {

constexpr size_t verticesPerDraw = 1 << 16;

std::vector<vec3> textureAndAlphaOf(const Surface& surface) {
  std::vector<vec3> values(surface.positions.size(), vec3(0, 0, surface.material.color.a));
  for (size_t i = 0; i < surface.uvs.size(); ++i) values[i] += vec3(surface.uvs[i], 0);
  for (size_t i = 0; i < surface.colors.size(); ++i) values[i].z *= surface.colors[i].a;
  return values;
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

  // What passes a fitted near plane is flattened against it, which shows less than a hole would.
  if (!shot.lens.nearCuts) glEnable(GL_DEPTH_CLAMP);
  culler_.start(shot.lens.nearCuts);
  const mat4 toClip = cropTo(canvas) * shot.lens.projection(shot.aspect()) * shot.lens.view();
  for (const Part& part : shot.pose) {
    const bool cutout = part.surface->material.cutoff.has_value();
    if (cutout || culler_.positions().size() > verticesPerDraw) flush(shot.lens, nullptr);
    culler_.add(part, toClip);
    if (cutout) flush(shot.lens, part.surface);
  }
  flush(shot.lens, nullptr);
  glDisable(GL_DEPTH_CLAMP);
  gl::finishDrawing();
  return culler_.bounds(size);
}

void DepthRaster::flush(const Lens& lens, const Surface* cutout) {
  if (!culler_.indices().empty()) {
    gl::Recipe recipe{{"depth/raster.vert", "depth/raster.frag"}};
    if (lens.fov > 0) recipe.defines["PERSPECTIVE"];
    if (cutout != nullptr) recipe.defines["CUTOUT"];
    gl::Program& program = programs_[recipe];
    program.set("planes", vec2(lens.near, lens.far));

    gl::feed(0, positionBuffer_, culler_.positions());
    glDisableVertexAttribArray(1);
    if (cutout != nullptr) {
      gl::feed(1, cutoutBuffer_, textureAndAlphaOf(*cutout));
      program.set("baseColor", textures_[cutout->material.texture]);
      program.set("cutoff", *cutout->material.cutoff);
    }
    indexBuffer_.upload(std::as_bytes(std::span(culler_.indices())));
    indexBuffer_.bind(GL_ELEMENT_ARRAY_BUFFER);
    program.use();
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(culler_.indices().size()), GL_UNSIGNED_INT, nullptr);
  }
  culler_.clear();
}

}  // namespace depthline
