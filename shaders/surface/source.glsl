// The surface look; see blocks.comp and edges.comp. They were run for a frame FACTOR times the canvas's size.

#include "fused/block.glsl"

uniform sampler2D clothColors;
uniform samplerBuffer clothBlocks;
uniform usamplerBuffer clothEdges;

mat2x4 cornersOf(ivec2 block) {
  int index = 2 * (block.y * canvas.cells.x * FACTOR + block.x);
  return mat2x4(texelFetch(clothBlocks, index), texelFetch(clothBlocks, index + 1));
}

uvec4 edgeRow(mat2x4 corners, int row) { return texelFetch(clothEdges, 4 * max(-1 - int(corners[0].x), 0) + row); }

vec4 clothPixel(mat2x4 corners, ivec2 within, uint edge) {
  vec2 t = (vec2(within) + .5) / 4.;
  vec4 weights = vec2(1. - t.x, t.x).xyxy * vec2(1. - t.y, t.y).xxyy;
  vec4 color = textureLod(clothColors, weights * corners, 0.);
  return corners[0].x < 0. ? unpackUnorm4x8(edge) : color;
}

#if FACTOR == 1
mat2x4 clothCorners;
uvec4 clothEdge[4];

void beginSource() {
  clothCorners = cornersOf(cell);
  for (int row = 0; row < 4; ++row) clothEdge[row] = edgeRow(clothCorners, row);
}

vec4 source(int i) { return clothPixel(clothCorners, ivec2(i % 4, i / 4), clothEdge[i / 4][i % 4]); }
#else
vec4 clothSums[16];

void beginSource() {
  const int SAMPLES = FACTOR * FACTOR;
  vec4 sum = vec4(0);
  for (int n = 0; n < 16 * SAMPLES; ++n) {
    int i = n / SAMPLES, part = n % SAMPLES;
    ivec2 pixel = FACTOR * (4 * cell + ivec2(i % 4, i / 4)) + ivec2(part % FACTOR, part / FACTOR), within = pixel & 3;
    mat2x4 corners = cornersOf(pixel >> 2);
    sum = (part == 0 ? vec4(0) : sum) + clothPixel(corners, within, edgeRow(corners, within.y)[within.x]);
    clothSums[i] = sum;
  }
}

vec4 source(int i) { return clothSums[i] * (1. / float(FACTOR * FACTOR)); }
#endif
