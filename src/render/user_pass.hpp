#pragma once

#include "render/plate.hpp"
#include "render/relief.hpp"

namespace depthline {

/// Runs the GLSL of `shader` passes as fragment shaders over the whole frame, with the origin at the bottom left.
class UserPass {
 public:
  UserPass(gl::Programs& programs, SceneFiles& files) : programs_(programs), files_(files), relief_(programs) {}

  void run(const Shot& shot, const Setting& pass, const Plate& input, const Plate& output);

 private:
  gl::Recipe recipeOf(const Setting& pass);
  void drawDepth(const Shot& shot);

  gl::Programs& programs_;
  SceneFiles& files_;
  Relief relief_;
  gl::Texture depth_{"depth for the user"};
  gl::Object framebuffer_{GL_FRAMEBUFFER, "user pass"};
  gl::Object vertexArray_{GL_VERTEX_ARRAY, "user pass"};
};

}  // namespace depthline
