#pragma once

#include "core/math.hpp"

/// The features of the left half of the face, x >= 0.
namespace depthline::sculpt {

constexpr vec3 eyeCentre{31.5F, 0, 64.3F};
constexpr float eyeRadius = 16.5F;  ///< More than life, so that the ball fills the corners of the lids
constexpr float innerCanthus = 17, outerCanthus = 45.5F;
constexpr float mouthCorner = 25.5F;

/// The heights of the lids' edges. They are one line beyond the corners of the eye.
float upperLidLine(float x);
float lowerLidLine(float x);

/// The height at which the lips meet.
float lipLine(float x);

/// How far forward the lips push a point of the skin. They overhang as seen from the origin, so they are added last.
float lipRelief(vec3 at);

/// About the signed distance to the skin without the lips, given that to the Mass.
float skinDistance(vec3 point, float toMass);

/// The colour of lips and brows, as a factor of the skin's.
vec3 complexion(vec3 point);

}  // namespace depthline::sculpt
