#include "render/plate.hpp"

namespace depthline {

void Sampled::bind(gl::Program& program, const std::string& name) const {
  const glm::dvec2 size = canvas.rect.size;
  const glm::dvec4 map(glm::dvec2(canvas.frame) / size, -glm::dvec2(canvas.rect.origin) / size);
  program.set(name + ".texels", *texture);
  program.set(name + ".map", origin == Origin::Top ? map : glm::dvec4(map.x, -map.y, map.z, 1 - map.w));
}

bool Plate::holds(ivec2 size) {
  constexpr int longestSide = 16384;  // What OpenGL 4.3 promises
  return std::max(size.x, size.y) <= longestSide && size.x * size.y <= 8192 * 4608;
}

void Plate::allocate(const Canvas& canvas, bool precise, Origin origin) {
  canvas_ = canvas;
  origin_ = origin;
  texture_.allocate(precise ? GL_RGBA32F : GL_RGBA16F, canvas.rect.size);
}

void Plate::store(gl::Programs& programs, Fusion& fusion, bool kept) const {
  const Rect& rect = canvas_.rect;
  fusion.define("PLATE_FORMAT", texture_.layout());
  fusion.add("fused/store.glsl", [&](gl::Program& program) {
    texture_.bindImage(0);
    program.set("plateKept", kept ? 1 : 0);
    program.set("plateMap",
                origin_ == Origin::Top ? ivec4(1, 1, -rect.origin) : ivec4(1, -1, -rect.origin.x, rect.end().y - 1));
  });
  fusion.run(programs);
}

}  // namespace depthline
