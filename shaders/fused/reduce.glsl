// Ends a run by sharing each block among the 3x3 nearest texels of a picture a quarter the size, by a quadratic
// B-spline. A plain mean of the block would beat against the lines.

#include "fused/block.glsl"

layout(binding = 0) writeonly uniform image2D shares;

const vec4 OFFSETS = vec4(-3, -1, 1, 3) / 8.;
const vec4 SPLINE[3] = vec4[]((.5 - OFFSETS) * (.5 - OFFSETS) / 8., (.75 - OFFSETS * OFFSETS) / 4.,
                              (.5 + OFFSETS) * (.5 + OFFSETS) / 8.);

vec4 rowShare(int row, vec4 weights) {
  return mat4(pixels[4 * row], pixels[4 * row + 1], pixels[4 * row + 2], pixels[4 * row + 3]) * weights;
}

void shareColumn(int x) {
  mat4 rows = mat4(rowShare(0, SPLINE[x]), rowShare(1, SPLINE[x]), rowShare(2, SPLINE[x]), rowShare(3, SPLINE[x]));
  for (int y = 0; y < 3; ++y) imageStore(shares, 3 * cell + ivec2(x, y), rows * SPLINE[y]);
}

void finish() {
  shareColumn(0);
  shareColumn(1);
  shareColumn(2);
}
