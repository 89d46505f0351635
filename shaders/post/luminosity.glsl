#include "color.glsl"

struct Luminosity {
  float amount;
};

vec4 luminosity(vec4 color, vec2 place, Luminosity pass) {
  return vec4(mix(color.rgb, vec3(luminance(color.rgb)), pass.amount), color.a);
}
