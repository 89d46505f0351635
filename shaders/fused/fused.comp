// A background, a source, any number of passes and an ending in one shader, so that pixels stay in registers between them.
// render/fusion.cpp puts their files before this one and defines the three lists below.

#include "fused/block.glsl"

layout(local_size_x = 32, local_size_y = 4) in;

UNIFORMS

vec4 composed(vec4 above, int i) { return above + (1. - above.a) * under(i); }

#define PASSES(before, after) \
  {                           \
    vec4 color = before;      \
    PER_PIXEL                 \
    after = color;            \
  }

#if defined(SMALL) && defined(LAYERED)
// In a small frame a line and its gap share a pixel. Each goes through the passes and is clipped alone, as it would be
// in a large frame.
#define SHADE(index)                                                            \
  {                                                                             \
    const int i = index;                                                        \
    vec4 gap, line;                                                             \
    PASSES(under(i), gap)                                                       \
    PASSES(over(i), line)                                                       \
    pixels[i] = mix(clamp(gap, 0., gap.a), clamp(line, 0., line.a), coverOf(i)); \
  }
#else
#define SHADE(index)             \
  {                              \
    const int i = index;         \
    PASSES(composed(source(i), i), pixels[i]) \
  }
#endif

void main() {
  if (any(greaterThanEqual(cell, canvas.region.zw))) return;
  beginBackground();
  beginSource();
  PER_BLOCK
  EACH_PIXEL(SHADE)
  finish();
}
