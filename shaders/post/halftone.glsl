#include "color.glsl"

struct Halftone {
  float size;
  float angle;
};

vec4 halftone(Sampled picture, vec2 place, Halftone pass, const int dots) {
  float side = pass.size / 1080., pixelsPerCell = side * float(canvas.frame.y);
  vec2 way = vec2(cos(radians(pass.angle)), sin(radians(pass.angle)));
  mat2 turn = mat2(way, -way.y, way.x);
  vec2 within = fract(turn * inHeights(place - .5) * (1. / side)) - .5;
  vec4 mean = smoothAt(picture, place - inShares(within * turn * side));

  // A dot has the colour at full strength, and the area that keeps the cell's mean. The largest fill its corners.
  vec3 value = clamp(dots == 0 ? straight(mean) : 1. - straight(mean), 0., 1.);
  float area = largest(value), past = max(area - .785, 0.) / .215;
  float radius = sqrt(area / 3.14159) + past * past * past * (.143 + .5 / pixelsPerCell);
  float covered = clamp(min((radius - length(within)) * pixelsPerCell + .5, 2. * radius * pixelsPerCell), 0., 1.);
  value *= covered / max(area, 1e-6);
  return vec4(dots == 0 ? value : 1. - value, 1) * mean.a;
}
