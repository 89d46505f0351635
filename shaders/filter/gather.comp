// Adds up the shares that fused/reduce.glsl gave each texel.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 1, rgba16f) readonly uniform image2D shares;
layout(binding = 0) writeonly uniform image2D result;
uniform ivec4 drawn;  // The texel of the first block that has shares, and the last such block counted from there

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy), at = texel - drawn.xy;
  vec4 sum = vec4(0);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) sum += imageLoad(shares, 3 * clamp(at + 1 - ivec2(x, y), ivec2(0), drawn.zw) + ivec2(x, y));
  }
  imageStore(result, texel, sum);
}
