#include "color.glsl"

struct Layer {
  float opacity;
};

vec3 blended(vec3 above, vec3 below, const int blend) {
  vec3 screened = above + below - above * below;
  if (blend == 0) return above;
  if (blend == 1) return above + below;
  if (blend == 2) return screened;
  if (blend == 3) return above * below;
  if (blend == 4) return mix(2. * above * below, 2. * screened - 1., step(.5, below));
  if (blend == 5) return max(above, below);
  return blend == 6 ? min(above, below) : abs(above - below);
}

vec4 layer(vec4 color, vec4 below, Layer pass, const int blend) {
  vec4 both = vec4(blended(straight(color), straight(below), blend), 1) * color.a * below.a;
  vec4 result = mix(below, both + color * (1. - below.a) + below * (1. - color.a), pass.opacity);
  return vec4(result.rgb, min(result.a, 1.));
}
