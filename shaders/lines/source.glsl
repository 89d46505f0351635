// The lines look: coverage and tone. With BINNED, the coverage is of the whole frame at twice the canvas's size.

#include "fused/block.glsl"
#include "lines/coverage.glsl"
#include "ramp.glsl"

uniform usamplerBuffer coverage;
uniform vec3 colors[COLORS];

vec4 covered[4], toned[4];

void readFour(ivec2 at, out vec4 amounts, out vec4 tones) {
  int texel = at.y * (coverageStride / 4) + at.x;
  uvec4 words = texelFetch(coverage, texel);
#ifdef WIDE
  vec4 sums = vec4(words);
  tones = vec4(texelFetch(coverage, texel + coveragePlane / 4));
#else
  vec4 sums = vec4(ivec4(words >> 16));
  tones = vec4(ivec4(words & 0xffffu));
#endif
  // Where lines overlap, the pixel is full and has their mean tone.
  vec4 scale = 1. / max(sums, coverageUnit);
  amounts = sums * scale;
  tones *= scale;
}

void readRow(int row) {
#ifdef BINNED
  vec4 amounts[4], tones[4];
  ivec2 block = cell + (canvas.origin >> 2);
  for (int i = 0; i < 4; ++i) readFour(ivec2(2 * block.x + i % 2, 8 * block.y + 2 * row + i / 2), amounts[i], tones[i]);
#define PAIRS(left, right) (vec4((left).xz, (right).xz) + vec4((left).yw, (right).yw))
  covered[row] = PAIRS(amounts[0] + amounts[2], amounts[1] + amounts[3]) / 4.;
  toned[row] = PAIRS(tones[0] + tones[2], tones[1] + tones[3]) / 4.;
#else
  readFour(ivec2(cell.x, 4 * cell.y + row), covered[row], toned[row]);
#endif
}

void beginSource() {
  readRow(0);
  readRow(1);
  readRow(2);
  readRow(3);
}

DEFINE_RAMP(ramp, colors)

#define LAYERED

float coverOf(int i) { return covered[i / 4][i % 4]; }

vec4 over(int i) { return vec4(ramp(toned[i / 4][i % 4] / max(coverOf(i), 1e-6), 1.), 1); }

vec4 source(int i) { return vec4(ramp(toned[i / 4][i % 4], coverOf(i)), coverOf(i)); }
