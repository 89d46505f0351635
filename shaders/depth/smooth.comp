// Shapes the depth buffer and smooths it over 3x3 texels, a block of 4x4 to an invocation.

#include "depth/shape.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D depthBuffer;
layout(binding = 0) writeonly uniform image2D result;
uniform ivec4 region;  // The first texel, and the one past the last

const vec3 WEIGHTS = vec3(.3, .4, .3);

ivec2 first;

// Top left, top right, bottom left, bottom right.
vec4 square(int x, int y) {
  vec4 stored = textureGather(depthBuffer, vec2(first + ivec2(x, y)) / vec2(textureSize(depthBuffer, 0))).wzxy;
  return shapedDepth(stored);
}

vec4 smoothed(vec4 before, vec4 middle, vec4 after) { return WEIGHTS.x * before + WEIGHTS.y * middle + WEIGHTS.z * after; }

// Rows y - 1 and y, smoothed along themselves.
mat2x4 twoRows(int y) {
  vec4 a = square(0, y), b = square(2, y), c = square(4, y);
  return mat2x4(smoothed(vec4(a.xy, b.xy), vec4(a.y, b.xy, c.x), vec4(b.xy, c.xy)),
                smoothed(vec4(a.zw, b.zw), vec4(a.w, b.zw, c.z), vec4(b.zw, c.zw)));
}

void store(int y, vec4 row) {
  for (int x = 0; x < 4; ++x) imageStore(result, first + ivec2(x, y), vec4(row[x]));
}

void main() {
  first = region.xy + 4 * ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(first, region.zw))) return;
  mat2x4 top = twoRows(0), middle = twoRows(2), bottom = twoRows(4);
  store(0, smoothed(top[0], top[1], middle[0]));
  store(1, smoothed(top[1], middle[0], middle[1]));
  store(2, smoothed(middle[0], middle[1], bottom[0]));
  store(3, smoothed(middle[1], bottom[0], bottom[1]));
}
