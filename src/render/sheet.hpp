#pragma once

#include "render/shot.hpp"

namespace depthline {

/// The sheet as the scene's camera sees it. Coordinates run along the lines, across them and out of the sheet, in
/// frame heights from its centre.
struct Sheet {
  explicit Sheet(const Shot& shot);

  vec2 lineDirection;  ///< In the frame's axes, with y up
  vec3 eye;
  mat4 toFrame;  ///< After division by w, which is the distance: from (0, 0) at the frame's top left to (1, 1)
  vec2 lower;    ///< The part of the sheet that exists and may be in view
  vec2 upper;
};

}  // namespace depthline
