#include "render/reducer.hpp"

namespace depthline {

Canvas Reducer::commonCanvas(const Shot& shot) {
  constexpr float height = 540;
  constexpr float widest = 4096;
  return Canvas::whole({std::clamp(std::round(height * shot.aspect()), 1.F, widest), height});
}

void Reducer::run(gl::Programs& programs, Fusion& fusion, const Rect& area, gl::Texture& result) {
  const ivec2 size = piecesIn(area.size, blockSide);
  shares_.allocate(GL_RGBA16F, 3 * size);
  fusion.add("fused/reduce.glsl", [&](gl::Program&) { shares_.bindImage(0); });
  fusion.run(programs);

  gl::Program& gather = programs[{{"filter/gather.comp"}}];
  gather.set("drawn", ivec4((fusion.canvas().rect.origin - area.origin) / blockSide, fusion.cells() - 1));
  result.allocate(GL_RGBA32F, size);
  result.bindImage(0);
  shares_.bindImage(1);
  gather.dispatch(size);
}

}  // namespace depthline
