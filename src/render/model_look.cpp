#include "render/model_look.hpp"

#include "render/uniforms.hpp"
#include "scene/model_table.hpp"

namespace depthline {
namespace {

/// How many drawn pixels make the side of one. Small frames need more than multisampling gives to match large ones, and
/// half the shot's size comes from the whole, which is about to be needed anyway.
int supersamplingOf(const Shot& shot, ivec2 frame) {
  const int side = std::max(frame.y, frame.x / 4);
  if (side <= 200) return 4;
  return side <= 400 || 2 * frame == shot.size ? 2 : 1;
}

Rect joined(const Rect& a, const Rect& b) {
  if (a.empty()) return b;
  const ivec2 first = glm::min(a.origin, b.origin);
  return {first, glm::max(a.end(), b.end()) - first};
}

}  // namespace

void ModelLook::prepare(const Shot& shot, bool precise) {
  precise_ = precise;
  drawn_ = {};
  painter_.update(shot);
  halos_.resize(modelsOf(*shot.scene).size());
  for (int model = 0; model < std::ssize(halos_); ++model) drawHalo(shot, model);
}

void ModelLook::drawHalo(const Shot& shot, int model) {
  Halo& halo = halos_[model];
  halo.valid = {};
  const Setting& rim = modelsOf(*shot.scene)[model]["rim"];
  const float sigma = rim ? rim["size"].vector(shot.moment).x / 2 : 0;
  if (sigma == 0) return;

  // A few texels to a sigma are enough, whatever the size of the frame.
  constexpr float widest = 4096;
  const float height = std::clamp(std::exp2(std::ceil(std::log2(3 / sigma))), 64.F, 1024.F);
  const ivec2 size(std::clamp(std::round(height * shot.aspect()), 1.F, widest), height);
  const Rect bounds = painter_.bounds(size);
  if (bounds.empty()) return;
  silhouette_.draw(Canvas::whole(size), bounds, GL_RGBA16F,
                   [&](const Canvas& cell) { painter_.paintRimLight(shot, cell, model); });
  gl::finishDrawing();

  const vec2 texels = sigma * vec2(size.x / shot.aspect(), size.y);
  const ivec2 reach = ivec2(2.5F * texels) + 2;
  const Rect valid = Rect{bounds.origin - reach, bounds.size + 2 * reach}.within({{0, 0}, size});
  halo.blurred.allocate(GL_RGBA16F, size);
  halo.valid = gaussian_.run(programs_, silhouette_.result(), valid, texels, halo.blurred);
}

void ModelLook::addHalo(const Shot& shot, int model) {
  const Halo& halo = halos_[model];
  if (halo.valid.empty()) return;
  const vec2 size = halo.blurred.size();
  const vec2 scale = vec2(drawn_.frame) / size;
  const ivec2 first = vec2(halo.valid.origin) * scale;
  const Rect area{first, ivec2(glm::ceil(vec2(halo.valid.end()) * scale)) - first};
  const Rect seen = area.within(drawn_.rect);
  if (seen.empty()) return;
  covered_ = joined(covered_, area);

  gl::Program& program = programs_[{{"user/pass.vert", "model/halo.frag"}}];
  program.set("blurred", halo.blurred);
  program.set("valid", coordinatesWithin(halo.valid, halo.blurred.size()));
  program.set("origin", drawn_.rect.origin);
  program.set("frame", drawn_.frame);
  setUniforms(program, "rim", modelsOf(*shot.scene)[model]["rim"], shot.moment);
  program.use();
  const Scissor scissor({seen.origin - drawn_.rect.origin, seen.size});
  glBindVertexArray(vertexArray_.name());
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_BLEND);
}

void ModelLook::draw(const Shot& shot) {
  covered_ = painter_.bounds(drawn_.frame);
  picture_.draw(drawn_, covered_, precise_ ? GL_RGBA16 : GL_RGBA8,
                [&](const Canvas& cell) { painter_.paint(shot, cell); });
  for (int model = 0; model < std::ssize(halos_); ++model) addHalo(shot, model);
  gl::finishDrawing();
}

void ModelLook::supply(const Shot& shot, Fusion& fusion) {
  const Canvas& canvas = fusion.canvas();
  const int scale = supersamplingOf(shot, canvas.frame);
  const Canvas wanted{scale * canvas.frame, {scale * canvas.rect.origin, scale * canvas.rect.size}};
  if (std::exchange(drawn_, wanted) != wanted) draw(shot);

  fusion.define("SUPERSAMPLING", scale);
  fusion.add("model/source.glsl", [&](gl::Program& program) {
    program.set("painted", picture_.result());
    program.set("paintedBounds", Rect{covered_.origin - drawn_.rect.origin, covered_.size}.corners());
  });
}

}  // namespace depthline
