#include "render/gaussian.hpp"

namespace depthline {
namespace {

/// The sigma to give filter/gaussian.comp so that its taps have this one. Three taps are too few to follow its curve.
float tapSigma(float sigma, float scale) {
  const float variance = sigma * sigma;
  // Any narrower, and a texel of the result could fall between those of the source.
  if (scale != 1 || variance > 0.38F) return std::max(sigma, 0.2F * scale);
  return 1 / (3.3166F * std::sqrt(1 - std::pow(variance / (2 - 2 * variance), 0.25F)));
}

}  // namespace

Rect Gaussian::run(gl::Programs& programs, const gl::Texture& source, const Rect& valid, vec2 sigma,
                   const gl::Texture& result) {
  const vec2 scale = vec2(source.size()) / vec2(result.size());
  const ivec2 first = vec2(valid.origin) / scale;
  const Rect made{first, glm::min(ivec2(glm::ceil(vec2(valid.end()) / scale)), result.size()) - first};
  const Rect across{{made.origin.x, valid.origin.y}, {made.size.x, valid.size.y}};
  halfway_.allocate(result.format(), {result.size().x, source.size().y});

  gl::Program& program = programs[{{"filter/gaussian.comp"}, {{"FORMAT", source.layout()}}}];
  const auto sweep = [&](int axis, const gl::Texture& from, const Rect& read, const gl::Texture& to,
                         const Rect& written) {
    const ivec2 direction(1 - axis, axis);
    program.set("valid", read.corners());
    program.set("region", written.corners());
    program.set("axis", direction);
    program.set("scale", scale[axis]);
    program.set("sigma", tapSigma(sigma[axis], scale[axis]));
    to.bindImage(0);
    from.bindImage(1);
    program.dispatch(piecesIn(written.size, 1 + 3 * direction));
  };
  sweep(0, source, valid, halfway_, across);
  sweep(1, halfway_, across, result, made);
  return made;
}

}  // namespace depthline
