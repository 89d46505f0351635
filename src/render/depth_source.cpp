#include "render/depth_source.hpp"

namespace depthline {

vec2 fittedShares(const Shot& shot) {
  if (!shot.depthMap) return vec2(1);
  const vec2 size = shot.depthMap->size;
  const float wider = shot.depthMap->pixelAspect * size.x / size.y / shot.aspect();
  return glm::min(vec2(wider, 1 / wider), 1.F);
}

Rect DepthSource::draw(const Shot& shot, const Canvas& canvas) {
  if (shot.depthMap && shot.depthMap != map_) {
    uploaded_.allocate(GL_R32F, shot.depthMap->size);
    uploaded_.upload(GL_RED, GL_FLOAT, shot.depthMap->values.data());
    shrunkTo_.reset();
  }
  map_ = shot.depthMap;
  if (!map_) return raster_.draw(shot, canvas);

  const ivec2 size = glm::max(ivec2(glm::round(fittedShares(shot) * vec2(canvas.frame))), 1);
  const ivec2 kept = glm::min(size, map_->size);
  if (kept != map_->size && kept != shrunkTo_) {
    const vec2 scale = vec2(map_->size) / vec2(kept);
    shrunk_.allocate(GL_R32F, kept);
    gaussian_.run(programs_, uploaded_, {{0, 0}, map_->size}, 0.55F * glm::sqrt(scale * scale - 1.F), shrunk_);
    shrunkTo_ = kept;
  }

  const Rect place{(canvas.frame - size) / 2 - canvas.rect.origin, size};
  gl::Program& program = programs_[{{"depth/fit.comp"}}];
  fitted_.allocate(GL_R32F, canvas.rect.size);
  fitted_.bindImage(0);
  program.set("map", kept == map_->size ? uploaded_ : shrunk_);
  program.set("place", place.corners());
  program.dispatch(canvas.rect.size);
  return place.within({{0, 0}, canvas.rect.size});
}

}  // namespace depthline
