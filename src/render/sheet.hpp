#pragma once

#include <optional>

#include "gl/program.hpp"
#include "render/shot.hpp"

namespace depthline {

/// The sheet as the scene's camera sees it. Coordinates run along the lines, across them and out of the sheet, in
/// frame heights from its centre.
struct Sheet {
  /// What a look makes of it.
  struct Form {
    float angle = 0;             ///< Of its axes, in radians
    vec2 heights{0};             ///< The lowest and the highest
    float margin = 0;            ///< How far a point may stray within the sheet
    std::optional<vec2> extent;  ///< As shares of the frame
  };

  Sheet(const Shot& shot, const Form& form);

  vec2 lineDirection;  ///< In the frame's axes, with y up
  vec3 eye;
  mat4 toFrame;  ///< After division by w, which is the distance: from (0, 0) at the frame's top left to (1, 1)
  mat3 toRay;    ///< From such a place, with a z of 1, to the way from the eye
  vec2 limit;    ///< The corner at which the sheet ends
  vec2 lower;    ///< The part of the sheet that exists and may be in view
  vec2 upper;
};

/// Sets the uniforms of ripple.glsl.
void bindRipple(gl::Program& program, const Shot& shot);

}  // namespace depthline
