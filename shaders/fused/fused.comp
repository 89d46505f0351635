// A source, any number of passes and an ending in one shader, so that pixels stay in registers between them.
// render/fusion.cpp puts their files before this one and defines the three lists below.

#include "fused/block.glsl"

layout(local_size_x = 32, local_size_y = 4) in;

UNIFORMS

void main() {
  if (any(greaterThanEqual(cell, canvas.cells))) return;
  beginSource();
  PER_BLOCK
#define SHADE(index)        \
  {                         \
    const int i = index;    \
    vec4 color = source(i); \
    PER_PIXEL               \
    pixels[i] = color;      \
  }
  EACH_PIXEL(SHADE)
  finish();
}
