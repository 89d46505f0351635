#include "render/cloth.hpp"

#include "render/uniforms.hpp"

namespace depthline {
namespace {

constexpr float thinning = 0.4F;  // As in surface/grid.glsl
constexpr float mostTexels = 12e6;
constexpr float longestSide = 8000;

/// Texels in a frame's height.
constexpr float fineDensity = 540;
constexpr float coarseDensity = fineDensity / 3;  // The most that surface/heights.comp has room for

/// A photograph's brightness changes far more abruptly than a face's depth, so it is only embossed.
constexpr float photographShare = 0.05F;

vec2 squeezed(vec2 p, vec2 even) {
  return glm::clamp(p, -even, even) +
         glm::sign(p) * thinning * glm::log(1.F + glm::max(glm::abs(p) - even, 0.F) / thinning);
}

}  // namespace

Cloth::Grid::Grid(vec2 lower, vec2 upper, vec2 evenWithin, float perHeight) : even(evenWithin) {
  lower = squeezed(lower, even);
  upper = squeezed(upper, even);
  const vec2 span = glm::max(upper - lower, 1e-6F);
  density = std::min({perHeight, std::sqrt(mostTexels / (span.x * span.y)), longestSide / std::max(span.x, span.y)});
  first = glm::floor(lower * density) - 2.F;
  size = piecesIn(ivec2(glm::ceil(upper * density) - first) + 2, blockSide) * blockSide;
}

void Cloth::Grid::bind(gl::Program& program, const std::string& name) const {
  program.set(name + ".even", even);
  program.set(name + ".first", first);
  program.set(name + ".density", density);
  program.set(name + ".size", size);
}

gl::Program& Cloth::prepare(const Shot& shot, const gl::Recipe& recipe, const Grid& grid, gl::Texture& result,
                            GLenum format) {
  gl::Program& program = programs_[recipe];
  result.allocate(format, grid.size);
  result.bindImage(0);
  grid.bind(program, "grid");
  relief_.bind(program);
  bindRipple(program, shot);
  setUniforms(program, "surface", shot["surface"], shot.moment);
  program.set("surface.displacement", displacement_);
  program.set("strength", shot["depth"]["strength"].number(shot.moment));
  return program;
}

void Cloth::update(const Shot& shot, bool precise) {
  const auto value = [&](const char* group, const char* key) { return shot[group][key].vector(shot.moment).x; };
  relief_.update(shot);
  if (!shot.showsPhotograph()) relief_.polish(shot);
  displacement_ = value("surface", "displacement") * relief_.scale() * (shot.showsPhotograph() ? photographShare : 1);
  const float reach = 1.02F * displacement_ * value("depth", "strength");
  // At least what surface/slack.comp adds.
  const float roughness = 1.5F * (value("noise", "amplitude") + value("noise", "height")) +
                          0.25F * value("surface", "folds") * std::abs(reach) + 1e-4F;
  heightRange_ = {std::min(reach, 0.F) - roughness, std::max(reach, 0.F) + roughness};
  const Sheet& sheet = sheet_.emplace(shot, Sheet::Form{.heights = heightRange_});
  even_ = vec2(shot.aspect(), 1) / 2.F;

  // What lies just out of view still lifts the cloth, and casts shadows into it.
  const vec2 lower = glm::min(sheet.lower, -even_);
  const vec2 upper = glm::max(sheet.upper, even_);
  drape(shot, lower, upper);

  coarse_ = Grid(lower, upper, even_, coarseDensity);
  gl::Program& slack = prepare(shot, {{"surface/slack.comp"}}, coarse_, slack_, GL_RGBA32F);
  slack.set("draped", levels_.back().blurred);
  levels_.back().grid.bind(slack, "drapedGrid");
  slack.dispatch(coarse_.size);
  castShadows(shot, lower, upper);

  fine_ = Grid(sheet.lower, sheet.upper, even_, fineDensity * static_cast<float>(detailOf(shot)));
  gl::Program& heights = prepare(shot, {{"surface/heights.comp"}}, fine_, heights_, GL_R32F);
  heights.set("slack", slack_);
  coarse_.bind(heights, "slackGrid");
  heights.dispatch(fine_.size / blockSide);

  gl::Recipe recipe{{"surface/shade.comp"}};
  if (shot.showsPhotograph()) recipe.defines["PHOTOGRAPH"];
  gl::Program& shade = prepare(shot, recipe, fine_, colors_, precise ? GL_RGBA16F : GL_RGBA8);
  shade.set("heights", heights_);
  shade.set("slack", slack_);
  coarse_.bind(shade, "slackGrid");
  shade.set("shadows", shadows_);
  shadowGrid_.bind(shade, "shadowGrid");
  shade.set("lightWay", lightWay_);
  shade.set("eye", sheet.eye);
  shade.set("limit", sheet.limit);
  shade.dispatch(fine_.size / 2);
}

void Cloth::drape(const Shot& shot, vec2 lower, vec2 upper) {
  constexpr float narrowing = 0.4F;
  float sigma = shot["surface"]["drape"].vector(shot.moment).x * relief_.scale();
  float density = 45 / std::max(relief_.scale(), 0.5F);
  const Level* wider = nullptr;
  for (Level& level : levels_) {
    level.grid = Grid(lower, upper, even_, density);
    gl::Recipe recipe{{"surface/lift.comp"}};
    if (wider != nullptr) recipe.defines["WIDER"];
    gl::Program& program = prepare(shot, recipe, level.grid, level.lifted, GL_R32F);
    if (wider != nullptr) {
      program.set("wider", wider->blurred);
      wider->grid.bind(program, "widerGrid");
    }
    program.dispatch(level.grid.size);
    level.blurred.allocate(GL_R32F, level.grid.size);
    level.gaussian.run(programs_, level.lifted, {{0, 0}, level.grid.size}, vec2(sigma * level.grid.density),
                       level.blurred);
    wider = &level;
    sigma *= narrowing;
    density *= 1.5F;
  }
}

void Cloth::castShadows(const Shot& shot, vec2 lower, vec2 upper) {
  const vec2 light = shot["surface"]["light"].vector(shot.moment);
  lightWay_ = glm::length(light) > 1e-9F ? glm::normalize(light) : vec2(0, 1);
  // The grid's y runs away from the light.
  const glm::mat2 toGrid(-lightWay_.y, -lightWay_.x, lightWay_.x, -lightWay_.y);
  const glm::mat2 spread(glm::abs(toGrid[0]), glm::abs(toGrid[1]));
  const vec2 middle = toGrid * (lower + upper) / 2.F;
  const vec2 half = spread * (upper - lower) / 2.F;
  shadowGrid_ = Grid(middle - half, middle + half, spread * even_, coarse_.density);

  gl::Program& program = prepare(shot, {{"surface/shadows.comp"}}, shadowGrid_, hardShadows_, GL_R32F);
  program.set("slack", slack_);
  coarse_.bind(program, "slackGrid");
  program.set("lightWay", lightWay_);
  program.dispatch({shadowGrid_.size.x, 1});

  const float across =
      0.012F * shot["surface"]["softness"].vector(shot.moment).x * relief_.scale() * shadowGrid_.density;
  shadows_.allocate(GL_R32F, shadowGrid_.size);
  shadowBlur_.run(programs_, hardShadows_, {{0, 0}, shadowGrid_.size}, {0.9F + across, 0.9F}, shadows_);
}

void Cloth::bind(gl::Program& program) const {
  assert(sheet_);
  fine_.bind(program, "grid");
  program.set("heights", heights_);
  program.set("heightRange", heightRange_);
  program.set("eye", sheet_->eye);
  program.set("toRay", mat4(sheet_->toRay));
  program.set("farthest", glm::length(sheet_->limit) + glm::length(sheet_->eye));
}

}  // namespace depthline
