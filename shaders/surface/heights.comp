// The cloth's height, a block of 4x4 texels to an invocation.

#include "surface/cloth.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

// A quadratic B-spline over four texels spans the two texels in their middle, which is room enough for a block.
vec4 weightsAt(float t) {
  vec4 d = abs(t - vec4(0, 1, 2, 3)), outer = max(1.5 - d, 0.), inner = max(.5 - d, 0.);
  vec4 weights = outer * outer - 3. * inner * inner;
  return weights / dot(weights, vec4(1));
}

vec2 slackTexel(vec2 p) { return coordinatesOn(slackGrid, p) * slackGrid.size - .5; }

void main() {
  ivec2 first = 4 * ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(vec2(first), grid.size))) return;
  vec2 from = slackTexel(pointOf(first)), to = slackTexel(pointOf(first + 3));
  vec2 corner = floor((from + to) / 2.) - 1.;
  mat4 hanging, ripples;
  for (int i = 0; i < 16; ++i) {
    vec4 found = texelFetch(slack, clamp(ivec2(corner) + ivec2(i % 4, i / 4), ivec2(0), ivec2(slackGrid.size) - 1), 0);
    hanging[i / 4][i % 4] = found.x;
    ripples[i / 4][i % 4] = found.y;
  }
  for (int y = 0; y < 4; ++y) {
    vec4 down = weightsAt(mix(from.y, to.y, float(y) / 3.) - corner.y);
    vec4 hangingRow = hanging * down, rippleRow = ripples * down;
    for (int x = 0; x < 4; ++x) {
      vec4 across = weightsAt(mix(from.x, to.x, float(x) / 3.) - corner.x);
      ivec2 texel = first + ivec2(x, y);
      imageStore(result, texel, vec4(heightOf(depthAt(pointOf(texel)), dot(hangingRow, across), dot(rippleRow, across))));
    }
  }
}
