#include "color.glsl"

struct Saturation {
  float amount;
};

vec4 saturation(vec4 color, vec2 place, Saturation pass) {
  return vec4(color.rgb * pass.amount + luminance(color.rgb) * (1. - pass.amount), color.a);
}
