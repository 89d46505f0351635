#include "color.glsl"

struct ToneMap {
  float exposure;
};

// Light is taken as the square of a value, which is close to sRGB and far cheaper.
vec4 tone_map(vec4 color, vec2 place, ToneMap pass, const int curve) {
  vec3 x = max(straight(color), 0.);
  x *= x * pass.exposure;
  if (curve == 0) x = min(x * (2.51 * x + .03) / (x * (2.43 * x + .59) + .14), 1.);  // Narkowicz's fit of ACES
  if (curve == 1) x = x / (1. + x);
  if (curve == 2) x = min(x, .25) + .75 * max(x - .25, 0.) / (x + .5);
  return vec4(sqrt(x), 1) * color.a;
}
