#include "color.glsl"

struct ColorBalance {
  vec3 shadows;
  vec3 midtones;
  vec3 highlights;
};

vec4 color_balance(vec4 color, vec2 place, ColorBalance pass) {
  float tone = 2. * luminance(color.rgb) - color.a;
  float dark = clamp(-tone, 0., color.a), light = clamp(tone, 0., color.a);
  return vec4(color.rgb + pass.shadows * dark + pass.midtones * (color.a - dark - light) + pass.highlights * light, color.a);
}
