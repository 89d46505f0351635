#include "color.glsl"

struct Levels {
  vec2 from;
  float gamma;
  vec2 to;
};

vec4 levels(vec4 color, vec2 place, Levels pass) {
  float span = pass.from.y - pass.from.x;
  vec3 value = max((straight(color) - pass.from.x) * (1. / (span == 0. ? 1e-4 : span)), 1e-30);
  value = pow(value, vec3(1. / pass.gamma));
  return vec4(pass.to.x + value * (pass.to.y - pass.to.x), 1) * color.a;
}
