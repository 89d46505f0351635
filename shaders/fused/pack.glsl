// Ends a run by packing the block as core/picture.hpp describes: CHANNELS samples of BITS bits, or NV12.

#include "color.glsl"
#include "fused/block.glsl"

layout(std430, binding = 0) writeonly buffer Picture { uint words[]; };

uniform int lowestInt;

#ifdef DITHER
// Less than half a level either way, so that whole levels stay as they are.
float dither(int i) {
  uvec2 terms = uvec2(pixelOf(i)) * uvec2(0xc13fa9a9u, 0x91e10da5u);
  return float(int(terms.x + terms.y)) * (.98 / 255. / 4294967296.);
}
#else
float dither(int i) { return 0.; }
#endif

vec4 finished(int i) {
  return clamp(vec4((CHANNELS == 4 ? straight(pixels[i]) : pixels[i].rgb) + dither(i), pixels[i].a), 0., 1.);
}

// The `max` changes nothing, but keeps LLVM from moving the arithmetic before it into the store, one lane at a time.
uint packBytes(vec4 levels) {
  ivec4 bytes = ivec4(levels + .5);
  return uint(max(bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24, lowestInt));
}

#ifdef NV12
vec2 chromaOf(int i) {
  vec3 sum = finished(i).rgb + finished(i + 1).rgb + finished(i + 4).rgb + finished(i + 5).rgb;
  return 128. + (sum.br - luminance(sum)) * (112. / 4. / (1. - REC709.br));
}

void packRow(int row) {
  int i = 4 * row;
  vec4 luma = 219. * REC709 * mat4x3(finished(i).rgb, finished(i + 1).rgb, finished(i + 2).rgb, finished(i + 3).rgb);
  words[(4 * cell.y + row) * canvas.cells.x + cell.x] = packBytes(16. + luma);
  if (row % 2 == 1) {
    int chromaRow = 4 * canvas.cells.y + 2 * cell.y + row / 2;
    words[chromaRow * canvas.cells.x + cell.x] = packBytes(vec4(chromaOf(i - 4), chromaOf(i - 2)));
  }
}
#else
const int ROW_WORDS = CHANNELS * BITS / 8;

void packRow(int row) {
  vec4 colors[4] = vec4[](finished(4 * row), finished(4 * row + 1), finished(4 * row + 2), finished(4 * row + 3));
#define SAMPLE(n) colors[(n) / CHANNELS][(n) % CHANNELS]
  for (int word = 0; word < ROW_WORDS; ++word) {
#if BITS == 8
    uint bits = packBytes(255. * vec4(SAMPLE(4 * word), SAMPLE(4 * word + 1), SAMPLE(4 * word + 2), SAMPLE(4 * word + 3)));
#else
    uint bits = packUnorm2x16(vec2(SAMPLE(2 * word), SAMPLE(2 * word + 1)));
    bits = (bits & 0x00ff00ffu) << 8 | bits >> 8 & 0x00ff00ffu;
#endif
    words[((4 * cell.y + row) * canvas.cells.x + cell.x) * ROW_WORDS + word] = bits;
  }
}
#endif

void finish() {
  packRow(0);
  packRow(1);
  packRow(2);
  packRow(3);
}
