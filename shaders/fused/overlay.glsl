// Captions, titles and logos, over the finished picture.

#include "fused/block.glsl"

uniform usamplerBuffer overlay;  // Premultiplied RGBA8, in rows as wide as the blocks that are being drawn

uvec4 overlayRows[4];

void beginOverlay() {
  ivec2 at = cell - canvas.region.xy;
  int stride = canvas.region.z - canvas.region.x;
  for (int row = 0; row < 4; ++row) overlayRows[row] = texelFetch(overlay, (4 * at.y + row) * stride + at.x);
}

vec4 overlaid(vec4 color, int i) {
  vec4 above = unpackUnorm4x8(overlayRows[i / 4][i % 4]);
  return above + (1. - above.a) * clamp(color, 0., color.a);
}
