// Adds up the shares that fused/reduce.glsl gave each texel.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 1, rgba16f) readonly uniform image2D shares;
layout(binding = 0) writeonly uniform image2D result;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy), last = imageSize(result) - 1;
  vec4 sum = vec4(0);
  for (int y = 0; y < 3; ++y) {
    int row = 3 * clamp(at.y + 1 - y, 0, last.y) + y;
    sum += imageLoad(shares, ivec2(3 * min(at.x + 1, last.x), row)) + imageLoad(shares, ivec2(3 * at.x + 1, row)) +
           imageLoad(shares, ivec2(3 * max(at.x - 1, 0) + 2, row));
  }
  imageStore(result, at, sum);
}
