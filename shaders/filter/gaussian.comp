// Blurs along one axis while changing the size along it. An invocation makes four texels from one run of reads.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 1, FORMAT) readonly uniform image2D source;
layout(binding = 0) writeonly uniform image2D result;
uniform ivec2 axis;
uniform ivec4 region;  // Of the result: the first texel, and the one past the last
uniform float scale;   // Source texels to one of the result
uniform float sigma;   // In source texels
uniform ivec4 valid;   // Of the source, like `region`; its edge texels stand for those beyond

void main() {
  ivec2 first = region.xy + ivec2(gl_GlobalInvocationID.xy) * (1 + 3 * axis);
  if (any(greaterThanEqual(first, region.zw))) return;
  vec4 centres = (float(first.x * axis.x + first.y * axis.y) + vec4(.5, 1.5, 2.5, 3.5)) * scale - .5;
  float reach = 3.3166 * sigma, perReach = 1. / reach;

  mat4 sums = mat4(0);
  vec4 total = vec4(0);
  int last = int(floor(centres.w + reach));
  for (int tap = int(ceil(centres.x - reach)); tap <= last; ++tap) {
    ivec2 at = clamp(first * (1 - axis) + tap * axis, valid.xy, valid.zw - 1);
    // (1 - x^2)^4 is close to a Gaussian with a sigma of 1 / 3.3166, and ends smoothly.
    vec4 x = (float(tap) - centres) * perReach;
    vec4 weights = max(1. - x * x, 0.);
    weights *= weights;
    weights *= weights;
    sums += outerProduct(imageLoad(source, at), weights);
    total += weights;
  }
  for (int i = 0; i < 4; ++i) imageStore(result, first + i * axis, sums[i] / total[i]);
}
