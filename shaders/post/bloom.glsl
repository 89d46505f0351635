#include "color.glsl"

struct Bloom {
  float strength;
  float threshold;
};

vec4 bloomSource(vec4 color, vec2 place, Bloom pass) {
  return vec4(color.rgb * clamp((luminance(color.rgb) - pass.threshold) * 100., 0., 1.), 0);
}

vec4 bloom(vec4 color, vec4 reduced, Bloom pass) {
  vec3 glow = 3. * pass.strength * reduced.rgb;
  return vec4(color.rgb + glow, color.a + (1. - color.a) * min(largest(glow), 1.));
}
