#include "color.glsl"

struct Temperature {
  float amount;
  float tint;
};

vec4 temperature(vec4 color, vec2 place, Temperature pass) {
  vec3 gains = exp2(pass.amount * vec3(.4, 0, -.6) + pass.tint * vec3(0, -.4, 0));
  return vec4(color.rgb * (gains / luminance(gains)), color.a);
}
