#include "fused/block.glsl"

uniform struct Backdrop {
  int fit;  // Cover, contain or stretch
  vec3 color;
  float zoom;
  vec2 center;
} background;
uniform sampler2D backgroundImage;

vec2 backgroundTexels, backgroundScale;

void beginBackground() {
  backgroundTexels = vec2(textureSize(backgroundImage, 0));
  vec2 each = inHeights(vec2(1)) / backgroundTexels;
  vec2 texel = background.fit == 0 ? vec2(max(each.x, each.y)) : background.fit == 1 ? vec2(min(each.x, each.y)) : each;
  backgroundScale = each / (texel * background.zoom);
}

vec4 under(int i) {
  vec2 at = (placeOf(i) - background.center) * backgroundScale + .5, perPixel = backgroundScale / vec2(canvas.frame);
  vec2 reduction = perPixel * backgroundTexels;
  float level = max(log2(max(reduction.x, reduction.y)), 0.);
  vec2 edge = min(.5 * exp2(ceil(level)) / backgroundTexels, .5);
  vec4 texel = textureLod(backgroundImage, clamp(at, edge, 1. - edge), level);
  vec2 inside = clamp((.5 - abs(at - .5)) / perPixel + .5, 0., 1.);
  return vec4(mix(background.color, texel.rgb, texel.a * inside.x * inside.y), 1);
}
