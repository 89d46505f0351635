#include "render/relief.hpp"

#include <bit>

#include "render/uniforms.hpp"

namespace depthline {
namespace {

constexpr int baseHeight = 540;
constexpr int widest = 8192;

/// In pixels at 1080 high. Curves have a point every 4, and would step along a sharper edge.
constexpr float smoothing = 1.7F;

}  // namespace

int detailOf(const Shot& shot) {
  const double height = shot.size.y * shot["camera"]["zoom"].number(shot.moment);
  return std::clamp(static_cast<int>(std::ceil(height / 1620)), 1, 4);
}

void Relief::update(const Shot& shot) {
  aspect_ = shot.aspect();
  const int height = baseHeight * detailOf(shot);
  const ivec2 size(std::clamp<float>(std::round(height * aspect_), 1, widest), height);
  const Rect covered = raster_.draw(shot, {size, {{0, 0}, size}});

  const float blur = std::hypot(smoothing, shot["depth"]["blur"].number(shot.moment));
  const vec2 sigma = glm::max(blur / nominalHeight * vec2(size) / vec2(aspect_, 1), 0.4F);
  // A wide blur needs few texels, which keeps its cost from growing with its width.
  const int shrink = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.F, sigma.x / 4))));
  map_.allocate(GL_R32F, piecesIn(size, shrink));

  const vec2 scale = vec2(map_.size()) / vec2(size);
  const vec2 reach = 3.4F * sigma * scale + 2.F;
  const ivec2 first = glm::max(vec2(covered.origin) * scale - reach, 0.F);
  drawn_ = {first, ivec2(glm::min(vec2(covered.end()) * scale + reach, vec2(map_.size()))) - first};
  gaussian_.run(programs_, {raster_.buffer(), map_, sigma, drawn_, "depth/shape.glsl",
                            [&](gl::Program& program) { setUniforms(program, "depth", shot["depth"], shot.moment); }});
}

void Relief::bind(gl::Program& program) const {
  const vec2 size = map_.size();
  program.set("reliefMap", map_);
  program.set("reliefBounds", vec4((vec2(drawn_.origin) + 0.5F) / size, (vec2(drawn_.end()) - 0.5F) / size));
  program.set("reliefScale", vec2(1 / aspect_, -1));
}

}  // namespace depthline
