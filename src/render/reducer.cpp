#include "render/reducer.hpp"

namespace depthline {

Canvas Reducer::commonCanvas(const Shot& shot) {
  constexpr float height = 540;
  constexpr float widest = 4096;
  return Canvas::whole({std::clamp(std::round(height * shot.aspect()), 1.F, widest), height});
}

void Reducer::run(gl::Programs& programs, Fusion& fusion, gl::Texture& result) {
  shares_.allocate(GL_RGBA16F, 3 * fusion.cells());
  fusion.add("fused/reduce.glsl", [&](gl::Program&) { shares_.bindImage(0); });
  fusion.run(programs);

  gl::Program& gather = programs[{{"filter/gather.comp"}}];
  result.allocate(GL_RGBA32F, fusion.cells());
  result.bindImage(0);
  shares_.bindImage(1);
  gather.dispatch(fusion.cells());
}

}  // namespace depthline
