#include "render/relief.hpp"

#include <bit>

#include "render/uniforms.hpp"

namespace depthline {
namespace {

constexpr int baseHeight = 540;
constexpr int widest = 8192;
constexpr float narrowestFace = 0.65F;  ///< Its width over its height

/// The sigma of depth/smooth.comp, in texels. At the base height that is what curves with a point every two texels
/// need so as not to step along an edge.
constexpr float smoothing = 0.775F;

}  // namespace

int detailOf(const Shot& shot) {
  const double height = shot.size.y * shot["camera"]["zoom"].number(shot.moment);
  return std::clamp(static_cast<int>(std::ceil(height / 2160)), 1, 4);
}

ivec2 copySize(const Scene& scene, ivec2 frame) {
  // Larger than life, so that rounding does not change the shape.
  const vec2 repeat = scene["depth"]["repeat"].vector();
  return glm::round(vec2(frame) * vec2(repeat.y, repeat.x));
}

void Relief::update(const Shot& shot) {
  aspect_ = shot.aspect();
  repeat_ = shot["depth"]["repeat"].vector();
  const bool repeated = repeat_ != vec2(1);
  const vec2 copy = vec2(aspect_, 1) / repeat_;
  scale_ = std::min(copy.y, std::max(1 / repeat_.x, copy.x / narrowestFace));
  Shot one = shot;
  one.size = copySize(*shot.scene, shot.size);

  // A model runs on past the frame's edge. A copy ends before its neighbour, and a picture where it is seen to end.
  const vec2 shares = fittedShares(one);
  const bool ends = repeated || (glm::any(glm::lessThan(shares, vec2(0.99F))) && shot["look"].text != "depth");
  border_ = vec4(shares * copy / 2.F, ends ? vec2(-0.06F * scale_, 0) : vec2(0.02F, 0.2F));

  // Small copies are drawn finer than they are shown, or their features would flicker.
  const auto fineness = static_cast<float>(detailOf(shot) * (repeat_.x * repeat_.y >= 4 ? 2 : 1));
  const ivec2 size = glm::clamp(glm::round(baseHeight * fineness * copy), vec2(1), vec2(widest));
  const Rect covered = source_.draw(one, Canvas::whole(size));

  const float texelsPerPixel = baseHeight * fineness / nominalHeight;
  // Detail that is finer than the lines would show as moire.
  const bool lined = shot.depthMap && shot["look"].text == "lines";
  const float least =
      std::max(smoothing * fineness,
               lined ? 0.4F * baseHeight * fineness / static_cast<float>(shot["lines"]["count"].integer()) : 0);
  const float wanted = std::hypot(least, shot["depth"]["blur"].number(shot.moment) * texelsPerPixel);
  const float remaining = std::sqrt(std::max(wanted * wanted - smoothing * smoothing, 0.F));
  const vec2 sigma = remaining * vec2(size) / (baseHeight * fineness * copy);
  // A wide blur needs few texels, which keeps its cost from growing with its width.
  const int shrink = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.F, sigma.x / 4))));
  const ivec2 reach = ivec2(3.4F * sigma) + 2 * shrink + 1;
  const ivec2 first = glm::max(covered.origin - reach, 0);
  drawn_ = {first, glm::min(covered.end() + reach, size) - first};

  gl::Program& program =
      programs_[{{"depth/smooth.comp"}, {{"CURVE", std::to_string(shot["depth"]["curve"].integer())}}}];
  smoothed_.allocate(GL_R32F, size);
  smoothed_.bindImage(0);
  program.set("depthBuffer", source_.buffer());
  program.set("region", drawn_.corners());
  setUniforms(program, "depth", shot["depth"], shot.moment);
  program.dispatch(piecesIn(drawn_.size, 4));

  map_ = &smoothed_;
  if (remaining < 0.1F) return;
  blurred_.allocate(GL_R32F, piecesIn(size, shrink));
  drawn_ = gaussian_.run(programs_, smoothed_, drawn_, sigma, blurred_);
  map_ = &blurred_;
}

void Relief::polish(const Shot& shot) {
  constexpr int run = 8;  // As in depth/polish.comp
  const int stride = std::max(1, map_->size().y / baseHeight);
  halfPolished_.allocate(GL_R32F, map_->size());
  gl::Program& program = programs_[{{"depth/polish.comp"}}];
  program.set("region", drawn_.corners());
  program.set("stride", stride);
  program.set("tolerance", 0.007 * shot["depth"]["strength"].number(shot.moment) + 1e-9);
  for (const ivec2 axis : {ivec2(1, 0), ivec2(0, 1)}) {
    (axis.x == 1 ? *map_ : halfPolished_).bindImage(1);
    (axis.x == 1 ? halfPolished_ : *map_).bindImage(0);
    program.set("axis", axis);
    program.dispatch(piecesIn(drawn_.size, 1 + (run * stride - 1) * axis) * (1 + (stride - 1) * axis));
  }
}

std::optional<vec4> Relief::footprint(const Shot& shot) const {
  const vec2 range = shot["depth"]["range"].vector(shot.moment);
  if (repeat_ != vec2(1) || shot["depth"]["invert"].flag() || range.x < 0 || range.y <= range.x) return {};
  const vec2 size = map_->size();
  const vec4 shares = vec4(drawn_.corners()) / vec4(size, size);
  // What reaches the map's edge runs on until it has sunk.
  const vec4 beyond = border_.w * vec4(shares.x <= 0, shares.y <= 0, shares.z >= 1, shares.w >= 1);
  const vec4 box = (shares - 0.5F) * vec4(aspect_, 1, aspect_, 1) + beyond * vec4(-1, -1, 1, 1);
  return vec4(box.x, -box.w, box.z, -box.y);
}

void Relief::bind(gl::Program& program) const {
  program.set("reliefMap", *map_);
  program.set("reliefBounds", coordinatesWithin(drawn_, map_->size()));
  program.set("reliefScale", vec2(1 / aspect_, -1));
  program.set("reliefRepeat", repeat_);
  program.set("reliefBorder", border_);
  program.set("reliefSize", scale_);
}

}  // namespace depthline
