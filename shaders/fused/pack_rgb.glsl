// Ends a run with interleaved samples of grey, RGB or RGBA.

#include "fused/pack.glsl"

const int ROW_WORDS = CHANNELS * BITS / 8;

#if defined(REVERSED) && BITS == 8
vec4 ordered(int i) { return finished(i).bgra; }
#else
vec4 ordered(int i) { return finished(i); }
#endif

void packRow(int row) {
  vec4 colors[4] = vec4[](ordered(4 * row), ordered(4 * row + 1), ordered(4 * row + 2), ordered(4 * row + 3));
#define SAMPLE(n) colors[(n) / CHANNELS][(n) % CHANNELS]
  for (int word = 0; word < ROW_WORDS; ++word) {
#if BITS == 8
    uint bits = packBytes(255. * vec4(SAMPLE(4 * word), SAMPLE(4 * word + 1), SAMPLE(4 * word + 2), SAMPLE(4 * word + 3)));
#else
    uint bits = packUnorm2x16(vec2(SAMPLE(2 * word), SAMPLE(2 * word + 1)));
#ifndef REVERSED
    bits = (bits & 0x00ff00ffu) << 8 | bits >> 8 & 0x00ff00ffu;
#endif
#endif
    words[((4 * cell.y + row) * canvas.cells.x + cell.x) * ROW_WORDS + word] = bits;
  }
}

void finish() {
  packRow(0);
  packRow(1);
  packRow(2);
  packRow(3);
}
