#include "render/user_pass.hpp"

#include <array>

#include "core/error.hpp"
#include "render/reducer.hpp"

namespace depthline {

gl::Recipe UserPass::recipeOf(const Setting& pass) {
  const bool shadertoy = !files_.mentions(pass, "main");
  if (shadertoy && !files_.mentions(pass, "mainImage")) {
    throw InputError("{} defines neither main nor mainImage", pass["path"].text);
  }
  gl::Recipe recipe{{"user/pass.vert", "user/webgl.glsl"}};
  if (shadertoy || files_.mentions(pass, "gl_FragColor")) recipe.defines["FRAG_COLOR"];
  if (shadertoy) {
    recipe.defines["SHADERTOY"];
    recipe.files.emplace_back("user/shadertoy.glsl");
  }
  files_.addShader(recipe, pass);
  recipe.files.emplace_back("user/pass.frag");
  return recipe;
}

void UserPass::drawDepth(const Shot& shot) {
  relief_.update(shot);
  depth_.allocate(GL_R32F, Reducer::commonCanvas(shot).frame * detailOf(shot));
  gl::Program& program = programs_[{{"user/depth.comp"}}];
  relief_.bind(program);
  program.set("frame", vec2(shot.aspect(), 1));
  depth_.bindImage(0);
  program.dispatch(depth_.size());

  constexpr std::array<GLint, 4> grey{GL_RED, GL_RED, GL_RED, GL_ONE};
  depth_.bind();
  glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, grey.data());
}

void UserPass::run(const Shot& shot, const Setting& pass, const Plate& input, const Plate& output) {
  gl::Program& program = programs_[recipeOf(pass)];
  if (program.uses("tDepth") || program.uses("iChannel1")) drawDepth(shot);

  const ivec2 size = output.texture().size();
  for (const char* name : {"tDiffuse", "iChannel0"}) program.set(name, input.texture());
  for (const char* name : {"tDepth", "iChannel1"}) program.set(name, depth_);
  for (const char* name : {"resolution", "iResolution"}) program.set(name, vec3(size, 1));
  for (const char* name : {"time", "iTime"}) program.set(name, shot.moment.time);
  program.set("iFrame", static_cast<double>(shot.frame()));
  program.set("iTimeDelta", shot.rate().timeOf(1));
  program.set("iFrameRate", 1 / shot.rate().timeOf(1));
  files_.bindShader(program, pass, shot.moment, Origin::Bottom);

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, output.texture().name(), 0);
  glBindVertexArray(vertexArray_.name());
  glViewport(0, 0, size.x, size.y);
  glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
  program.use();
  glDrawArrays(GL_TRIANGLES, 0, 3);
  gl::finishDrawing();
}

}  // namespace depthline
