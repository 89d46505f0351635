#include "render/curves.hpp"

#include <numbers>

#include "render/uniforms.hpp"

namespace depthline {
namespace {

constexpr float pointsPerHeight = 270;
constexpr float mostPoints = 7e6;  // A storage block may be limited to 128 MiB.
constexpr int largestHorizon = 4096;

/// A photograph's brightness changes far more abruptly than a face's depth, and would tangle the lines. It pushes them
/// out by the first of these shares of the displacement, and lifts them by the second.
constexpr vec2 photographShares{0.1F, 0.1F};

/// How far depth 1 moves a point: out of the sheet, and across the lines.
vec2 displacementOf(const Shot& shot, const Relief& relief) {
  const float displacement = shot["lines"]["displacement"].vector(shot.moment).x * relief.scale();
  return displacement * (shot.showsPhotograph() ? photographShares : vec2(1, 0));
}

Sheet::Form formOf(const Shot& shot, vec2 displacement) {
  const auto value = [&](const char* group, const char* key) { return shot[group][key].vector(shot.moment).x; };
  const vec2 reach = displacement * value("depth", "strength");
  const float roughness = 1.5F * value("noise", "height");
  Sheet::Form form{
      glm::radians(value("lines", "angle")),
      {std::min(reach.x, 0.F) - roughness, std::max(reach.x, 0.F) + roughness},
      1.5F * value("noise", "amplitude") + (value("lines", "width") + 8) / nominalHeight + std::abs(reach.y)};
  if (const Setting& extent = shot["lines"]["extent"]) form.extent = extent.vector(shot.moment);
  return form;
}

Crowding crowdingOf(const Shot& shot, const Relief& relief, const Sheet& sheet, const vec4& lattice, ivec2 counts) {
  // Of noise.glsl: more than its largest value, and seven standard deviations of its slope.
  constexpr float highestNoise = 3;
  constexpr float steepestNoise = 6;
  const auto noise = [&](const char* key) { return shot["noise"][key].vector(shot.moment).x; };
  Crowding crowding{
      sheet.toFrame, lattice, {lattice.z, lattice.w}, counts, steepestNoise * noise("amplitude") * noise("frequency")};
  if (const auto footprint = relief.footprint(shot); footprint && noise("height") == 0) {
    const vec2 reach = displacementOf(shot, relief) * shot["depth"]["strength"].vector(shot.moment).x;
    crowding.disturbed =
        disturbedBy(*footprint, {reach.x, std::abs(reach.y) + highestNoise * noise("amplitude")}, sheet);
  }
  return crowding;
}

/// The polar grid of the horizon map; see lines/horizon.glsl.
struct Fan {
  Fan(const Sheet& sheet, float step) {
    const vec2 foot = sheet.eye;
    const vec2 middle = (sheet.lower + sheet.upper) / 2.F - foot;
    const float nearest = glm::distance(foot, glm::clamp(foot, sheet.lower, sheet.upper));
    heading = nearest > 0 ? glm::normalize(middle) : vec2(1, 0);
    first = {nearest > 0 ? 0 : -std::numbers::pi_v<float>, nearest};
    vec2 last(-first.x, 0);
    for (const float x : {sheet.lower.x, sheet.upper.x}) {
      for (const float y : {sheet.lower.y, sheet.upper.y}) {
        const vec2 way = vec2(x, y) - foot;
        const float angle = std::atan2(heading.x * way.y - heading.y * way.x, glm::dot(heading, way));
        first.x = std::min(first.x, angle);
        last = glm::max(last, vec2(angle, glm::length(way)));
      }
    }
    // Columns are a step apart at the far side of a face in the sheet's centre.
    const vec2 lengths = (last - first) * vec2(glm::length(foot) + 0.5F, 1);
    size = glm::clamp(ivec2(lengths / step) + 1, 2, largestHorizon);
    steps = glm::max((last - first) / vec2(size - 1), 1e-9F);
  }

  vec2 heading;
  vec2 first;
  vec2 steps;
  ivec2 size;
};

}  // namespace

void Curves::update(const Shot& shot, const Relief& relief, bool occlusion) {
  const vec2 displacement = displacementOf(shot, relief);
  const Sheet sheet(shot, formOf(shot, displacement));
  const Setting& lines = shot["lines"];

  // The lattice is fixed to the sheet, so points stay where they are while the view moves.
  const auto count = static_cast<float>(lines["count"].integer());
  const float firstLine = std::ceil((sheet.lower.y + 0.5F) * count - 0.5F);
  counts_.y = static_cast<int>(std::floor((sheet.upper.y + 0.5F) * count - 0.5F) - firstLine) + 1;
  const float step =
      std::max(1 / (pointsPerHeight * detailOf(shot)), (sheet.upper.x - sheet.lower.x) * counts_.y / mostPoints);
  const float firstPoint = std::floor(sheet.lower.x / step);
  counts_.x = static_cast<int>(std::ceil(sheet.upper.x / step) - firstPoint) + 1;
  points_.reserve(sizeof(vec4) * std::max(1, counts_.x * counts_.y));
  view_.view(points_, GL_RGBA32F);

  const vec4 lattice(firstPoint * step, (firstLine + 0.5F) / count - 0.5F, step, 1 / count);
  crowding_ = crowdingOf(shot, relief, sheet, lattice, counts_);

  const Fan fan(sheet, step);
  const auto prepare = [&](const gl::Recipe& recipe) -> gl::Program& {
    gl::Program& program = programs_[recipe];
    relief.bind(program);
    setUniforms(program, "lines", lines, shot.moment);
    bindRipple(program, shot);
    program.set("displacement", displacement);
    program.set("lineDirection", sheet.lineDirection);
    program.set("extent", vec4(sheet.lower, sheet.upper));
    program.set("eye", sheet.eye);
    program.set("heading", fan.heading);
    program.set("fan", vec4(fan.first, fan.steps));
    return program;
  };

  gl::Recipe recipe{{"lines/curves.comp"}};
  if (shot.showsPhotograph()) recipe.defines["PHOTOGRAPH"];
  if (occlusion) {
    recipe.defines["OCCLUSION"];
    gl::Recipe sweep{{"lines/horizon.comp"}};
    if (shot["noise"]["height"].number(shot.moment) > 0) sweep.defines["ROUGH"];
    gl::Program& program = prepare(sweep);
    horizon_.allocate(GL_R32F, fan.size);
    horizon_.bindImage(0);
    program.set("size", fan.size);
    program.dispatch({fan.size.x, 1});
  }

  const auto place = [&](const Rect& points) {
    if (points.empty()) return;
    gl::Program& program = prepare(recipe);
    program.set("horizon", horizon_);
    program.set("counts", counts_);
    program.set("part", points.corners());
    program.set("lattice", lattice);
    program.set("toFrame", sheet.toFrame);
    points_.bindStorage(0);
    program.dispatch(points.size);
  };
  // Whole columns, so that there are only three rectangles.
  const Rect disturbed = crowding_.disturbedPoints();
  place({{disturbed.origin.x, 0}, {disturbed.size.x, counts_.y}});
  recipe.defines["FLAT"];
  place({{0, 0}, {disturbed.origin.x, counts_.y}});
  place({{disturbed.end().x, 0}, {counts_.x - disturbed.end().x, counts_.y}});
}

std::vector<vec4> Curves::read() const {
  std::vector<vec4> points(counts_.x * counts_.y);
  points_.read(0, std::as_writable_bytes(std::span(points)));
  return points;
}

}  // namespace depthline
