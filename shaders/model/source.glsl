// The model look. A pixel is the mean of SUPERSAMPLING texels on a side.

#include "fused/block.glsl"

uniform sampler2D painted;
uniform ivec4 paintedBounds;  // The texels outside it are clear

vec4 paintedPixels[16];

vec4 paintedAt(ivec2 texel) {
#if SUPERSAMPLING == 1
  return texelFetch(painted, min(texel, textureSize(painted, 0) - 1), 0);
#else
  vec2 at = vec2(texel + 1), scale = 1. / vec2(textureSize(painted, 0));
  vec4 sum = vec4(0);
  const int SIDE = SUPERSAMPLING / 2;
  for (int i = 0; i < SIDE * SIDE; ++i) sum += textureLod(painted, (at + 2. * vec2(i % SIDE, i / SIDE)) * scale, 0.);
  return sum / float(SIDE * SIDE);
#endif
}

#define CLEAR_PAINTED(i) paintedPixels[i] = vec4(0);
#define READ_PAINTED(i) paintedPixels[i] = paintedAt(first + SUPERSAMPLING * ivec2((i) % 4, (i) / 4));

void beginSource() {
  ivec2 first = 4 * SUPERSAMPLING * cell;
  EACH_PIXEL(CLEAR_PAINTED)
  if (all(lessThan(first, paintedBounds.zw)) && all(greaterThan(first + 4 * SUPERSAMPLING, paintedBounds.xy))) {
    EACH_PIXEL(READ_PAINTED)
  }
}

vec4 source(int i) { return paintedPixels[i]; }
