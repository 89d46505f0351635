// Ends a run with planes of Y, of Cb and Cr for CHROMA_WIDTH x CHROMA_HEIGHT pixels, and of any alpha.

#include "fused/pack.glsl"

const float STEP = float(1 << (BITS - 8));
const int ROW_WORDS = BITS == 8 ? 1 : 2;
const int SHARING = CHROMA_WIDTH * CHROMA_HEIGHT;

#if CHANNELS == 4
// Encoders and players blend a pixel's colour with its neighbours', whatever their alpha. So a clear pixel takes the
// colour of what shows in its block, and that of the lines in a clear block.
uniform vec3 matte;
vec3 fill;

vec4 weighted(int i) {
  vec4 color = finished(i);
  return vec4(color.rgb, 1) * color.a;
}

vec3 meanOf(vec4 sum, vec3 otherwise) { return (sum.rgb + 1e-5 * otherwise) / (sum.a + 1e-5); }
vec3 colorOf(vec4 sum, int count) { return meanOf(sum, fill); }
#else
vec4 weighted(int i) { return finished(i); }
vec3 colorOf(vec4 sum, int count) { return sum.rgb * (1. / float(count)); }
#endif

vec3 colorOf(int i) { return colorOf(weighted(i), 1); }

// Of the pixels from `i` rightwards and down.
vec2 chromaOf(int i) {
  vec4 sum = weighted(i);
  if (CHROMA_WIDTH == 2) sum += weighted(i | 1);
  if (CHROMA_HEIGHT == 2) sum += weighted(i | 4) + weighted(i | 5);
  vec3 color = colorOf(sum, SHARING);
  return STEP * 128. + (color.br - luminance(color)) * (STEP * 112. / (1. - REC709.br));
}

// A row of the block, in a plane that starts at the word `start` and has a sample for every pixel.
void store(int start, int row, vec4 levels) {
  int at = start + ((4 * cell.y + row) * canvas.cells.x + cell.x) * ROW_WORDS;
#if BITS == 8
  words[at] = packBytes(levels);
#else
  words[at] = packPair(levels.xy);
  words[at + 1] = packPair(levels.zw);
#endif
}

void packChroma(int start, int size, int row) {
  int i = 4 * row;
#if CHROMA_WIDTH == 1
  mat2x4 chroma = transpose(mat4x2(chromaOf(i), chromaOf(i + 1), chromaOf(i + 2), chromaOf(i + 3)));
  store(start, row, chroma[0]);
  store(start + size, row, chroma[1]);
#else
  vec4 chroma = vec4(chromaOf(i), chromaOf(i + 2));
  int at = start + (4 / CHROMA_HEIGHT * cell.y + row / CHROMA_HEIGHT) * canvas.cells.x + cell.x;
#if BITS == 8
  words[at] = packBytes(chroma);
#else
  words[at] = packPair(chroma.xz);
  words[at + size] = packPair(chroma.yw);
#endif
#endif
}

void packRow(int row) {
  int i = 4 * row;
  int lumaSize = 4 * ROW_WORDS * canvas.cells.x * canvas.cells.y;
  int chromaSize = 4 * ROW_WORDS / SHARING * canvas.cells.x * canvas.cells.y;
  store(0, row, STEP * 16. + STEP * 219. * REC709 * mat4x3(colorOf(i), colorOf(i + 1), colorOf(i + 2), colorOf(i + 3)));
  if (row % CHROMA_HEIGHT == CHROMA_HEIGHT - 1) packChroma(lumaSize, chromaSize, row - row % CHROMA_HEIGHT);
#if CHANNELS == 4
  vec4 alpha = vec4(finished(i).a, finished(i + 1).a, finished(i + 2).a, finished(i + 3).a);
  store(lumaSize + 2 * chromaSize, row, float((1 << BITS) - 1) * alpha);
#endif
}

void finish() {
#if CHANNELS == 4
  vec4 sum = vec4(0);
#define ADD(i) sum += weighted(i);
  EACH_PIXEL(ADD)
  fill = meanOf(sum, matte);
#endif
  packRow(0);
  packRow(1);
  packRow(2);
  packRow(3);
}
