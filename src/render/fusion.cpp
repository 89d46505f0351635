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
  binders_.push_back(std::move(bind));
}

std::string Fusion::declare(const Setting& pass) {
  std::string name = fmt::format("pass{}", binders_.size());
  recipe_.defines["UNIFORMS"] += fmt::format("uniform {} {}; ", structOf(pass.text), name);
  add("post/" + pass.text + ".glsl",
      [&pass, name, moment = shot_.moment](gl::Program& program) { setUniforms(program, name, pass, moment); });
  return name;
}

void Fusion::addPass(const Setting& pass, const std::string& suffix) {
  const std::string name = declare(pass);
  addSteps("", fmt::format("color = {}{}(color, placeOf(i), {});", pass.text, suffix, name));
}

void Fusion::addPass(const Setting& pass, const gl::Texture& reduced, vec2 scale) {
  const std::string name = declare(pass);
  add("fused/field.glsl", [&reduced, name, scale](gl::Program& program) {
    program.set(name + "Reduced", reduced);
    program.set("fieldScale", scale);
  });
  define("WINDOW", windowFor(scale));
  recipe_.defines["UNIFORMS"] += fmt::format("uniform sampler2D {}Reduced; ", name);
  addSteps(fmt::format("OPEN_FIELD({0}Field, {0}Reduced)", name),
           fmt::format("color = {1}(color, READ_FIELD({0}Field, {0}Reduced, i), {0});", name, pass.text));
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
  for (const Binder& bind : binders_) bind(program);
  program.dispatch(blocks.size);
}

}  // namespace depthline
