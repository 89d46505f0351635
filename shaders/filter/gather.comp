// Adds up the shares that fused/reduce.glsl gave each texel.

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D shares;
layout(binding = 0) writeonly uniform image2D result;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy), last = imageSize(result) - 1;
  vec4 sum = vec4(0);
  for (int i = 0; i < 9; ++i) {
    ivec2 share = ivec2(i % 3, i / 3);
    sum += texelFetch(shares, 3 * clamp(at + 1 - share, ivec2(0), last) + share, 0);
  }
  imageStore(result, at, sum);
}
