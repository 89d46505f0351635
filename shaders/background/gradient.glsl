// A linear gradient or, with RADIAL, a round one.

#include "fused/block.glsl"
#include "ramp.glsl"

uniform struct Gradient {
  vec3 colors[STOPS];
  float angle;
  vec2 center;
  float radius;
} background;

DEFINE_RAMP(backgroundRamp, background.colors)

void beginBackground() {}

vec4 under(int i) {
#ifdef RADIAL
  float along = length(inHeights(placeOf(i) - background.center)) / background.radius;
#else
  // As in CSS, the ends of the ramp touch the frame's corners.
  vec2 way = vec2(sin(radians(background.angle)), -cos(radians(background.angle)));
  float along = .5 + dot(inHeights(placeOf(i) - .5), way) * (1. / dot(inHeights(vec2(1)), abs(way)));
#endif
  return vec4(backgroundRamp(along, 1.), 1);
}
