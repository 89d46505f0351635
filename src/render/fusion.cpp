#include "render/fusion.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "render/uniforms.hpp"

namespace depthline {
namespace {

/// color_balance gives ColorBalance.
std::string structOf(const std::string& type) {
  std::string name;
  for (const std::string_view word : split(type, '_'))
    (name += static_cast<char>(word[0] - 'a' + 'A')) += word.substr(1);
  return name;
}

/// How many texels on a side a block's pixels lie among; see fused/field.glsl.
int windowFor(vec2 scale) {
  const auto aligned = [](float texels) { return std::fmod(1 / texels, 2 * blockSide) == 0; };
  if (aligned(scale.x) && aligned(scale.y)) return 2;
  return std::max(scale.x, scale.y) * (blockSide - 1) <= 1 ? 3 : 0;
}

}  // namespace

void Fusion::add(const std::string& file, Binder bind) {
  recipe_.files.push_back(file);
  if (bind) binders_.push_back(std::move(bind));
}

void Fusion::declare(const std::string& type, const std::string& name, Binder bind) {
  recipe_.defines["UNIFORMS"] += fmt::format("uniform {} {}; ", type, name);
  binders_.push_back(std::move(bind));
}

std::string Fusion::declare(const Setting& pass, vec2 reach) {
  std::string name = fmt::format("pass{}", binders_.size());
  add("post/" + pass.text + ".glsl");
  declare(structOf(pass.text), name, [&pass, name, reach, moment = shot_.moment](gl::Program& program) {
    setUniforms(program, name, pass, moment);
    program.set(name + ".reach", reach);
  });
  return name;
}

void Fusion::call(const Setting& pass, const std::string& name, const std::string& arguments,
                  const std::string& suffix) {
  // As constants, so that only the chosen code is compiled.
  std::string choices;
  for (const Setting& item : pass.items) {
    if (item.is(Kind::Choice)) choices += fmt::format(", {}", item.integer());
  }
  addSteps("", fmt::format("color = {}{}({}, {}{});", pass.text, suffix, arguments, name, choices));
}

void Fusion::addPass(const Setting& pass, const gl::Texture& reduced, vec2 scale) {
  const std::string name = declare(pass);
  add("fused/field.glsl");
  define("WINDOW", windowFor(scale));
  declare("sampler2D", name + "Reduced", [&reduced, name, scale](gl::Program& program) {
    program.set(name + "Reduced", reduced);
    program.set("fieldScale", scale);
  });
  addSteps(fmt::format("OPEN_FIELD({0}Field, {0}Reduced)", name), "");
  call(pass, name, fmt::format("color, READ_FIELD({0}Field, {0}Reduced, i)", name));
}

void Fusion::addSteps(const std::string& perBlock, const std::string& perPixel) {
  (recipe_.defines["PER_BLOCK"] += perBlock) += ' ';
  (recipe_.defines["PER_PIXEL"] += perPixel) += ' ';
}

void Fusion::run(gl::Programs& programs, const Rect& blocks) const {
  gl::Recipe recipe = recipe_;
  recipe.files.emplace_back("fused/fused.comp");
  gl::Program& program = programs[recipe];
  program.set("canvas.region", blocks.corners());
  program.set("canvas.frame", canvas_.frame);
  program.set("canvas.origin", canvas_.rect.origin);
  program.set("canvas.cells", cells());
  program.set("shot.time", shot_.moment.time);
  program.set("shot.frame", static_cast<double>(shot_.frame()));
  program.set("shot.aspect", shot_.aspect());
  program.set("seed", shot_["seed"].number());
  for (const Binder& bind : binders_) bind(program);
  program.dispatch(blocks.size);
}

}  // namespace depthline
