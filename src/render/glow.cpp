#include "render/glow.hpp"

namespace depthline {
namespace {

/// From each level to the next, in texels of the finer. With what reduction and interpolation add, the levels have
/// sigmas of 5, 14, 40, 104 and 256 pixels at 1080 high.
constexpr std::array<float, 4> sigmas{1.36F, 2.17F, 2.87F, 3.55F};

float weightOf(size_t level, float radius) {
  const float factor = 1 - 0.2F * static_cast<float>(level);
  return factor + radius * (1.2F - 2 * factor);
}

}  // namespace

void Glow::update(gl::Programs& programs, Fusion& fusion, float radius) {
  frame_ = fusion.canvas().frame;
  reducer_.run(programs, fusion, {{0, 0}, frame_}, levels_[0].blurred);

  for (size_t i = 1; i < levels_.size(); ++i) {
    const gl::Texture& finer = levels_[i - 1].blurred;
    gl::Texture& level = levels_[i].blurred;
    level.allocate(GL_RGBA32F, piecesIn(finer.size(), 2));
    levels_[i].gaussian.run(programs, finer, {{0, 0}, finer.size()}, vec2(sigmas[i - 1]), level);
  }

  gl::Program& combine = programs[{{"filter/combine.comp"}}];
  for (size_t i = levels_.size() - 1; i-- > 0;) {
    const bool coarsest = i + 2 == levels_.size();
    Level& level = levels_[i];
    level.summed.allocate(GL_RGBA32F, level.blurred.size());
    level.summed.bindImage(0);
    level.blurred.bindImage(1);
    combine.set("coarse", coarsest ? levels_[i + 1].blurred : levels_[i + 1].summed);
    combine.set("weights", vec2(weightOf(i, radius), coarsest ? weightOf(i + 1, radius) : 1));
    combine.dispatch(level.summed.size());
  }
}

}  // namespace depthline
