#include "render/relief.hpp"

#include <bit>

#include "render/uniforms.hpp"

namespace depthline {
namespace {

constexpr int baseHeight = 540;
constexpr int widest = 8192;

/// The sigma of depth/smooth.comp, in texels. At the base height that is what curves with a point every two texels
/// need so as not to step along an edge.
constexpr float smoothing = 0.775F;

}  // namespace

int detailOf(const Shot& shot) {
  const double height = shot.size.y * shot["camera"]["zoom"].number(shot.moment);
  return std::clamp(static_cast<int>(std::ceil(height / 2160)), 1, 4);
}

void Relief::update(const Shot& shot) {
  aspect_ = shot.aspect();
  const int height = baseHeight * detailOf(shot);
  const ivec2 size(std::clamp<float>(std::round(height * aspect_), 1, widest), height);
  const Rect covered = raster_.draw(shot, Canvas::whole(size));

  const float texelsPerPixel = static_cast<float>(height) / nominalHeight;
  const float wanted =
      std::hypot(smoothing * detailOf(shot), shot["depth"]["blur"].number(shot.moment) * texelsPerPixel);
  const float remaining = std::sqrt(std::max(wanted * wanted - smoothing * smoothing, 0.F));
  const vec2 sigma = remaining * vec2(size.x / (height * aspect_), 1);
  // A wide blur needs few texels, which keeps its cost from growing with its width.
  const int shrink = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.F, sigma.x / 4))));
  const ivec2 reach = ivec2(3.4F * sigma) + 2 * shrink + 1;
  const ivec2 first = glm::max(covered.origin - reach, 0);
  drawn_ = {first, glm::min(covered.end() + reach, size) - first};

  gl::Program& program =
      programs_[{{"depth/smooth.comp"}, {{"CURVE", std::to_string(shot["depth"]["curve"].integer())}}}];
  smoothed_.allocate(GL_R32F, size);
  smoothed_.bindImage(0);
  program.set("depthBuffer", raster_.buffer());
  program.set("region", drawn_.corners());
  setUniforms(program, "depth", shot["depth"], shot.moment);
  program.dispatch(piecesIn(drawn_.size, 4));

  map_ = &smoothed_;
  if (remaining < 0.1F) return;
  blurred_.allocate(GL_R32F, piecesIn(size, shrink));
  drawn_ = gaussian_.run(programs_, smoothed_, drawn_, sigma, blurred_);
  map_ = &blurred_;
}

void Relief::bind(gl::Program& program) const {
  const vec2 size = map_->size();
  program.set("reliefMap", *map_);
  program.set("reliefBounds", vec4((vec2(drawn_.origin) + 0.5F) / size, (vec2(drawn_.end()) - 0.5F) / size));
  program.set("reliefScale", vec2(1 / aspect_, -1));
}

}  // namespace depthline
