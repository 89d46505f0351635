// A weighted sum of a level of a pyramid and a coarser one.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 1, rgba32f) readonly uniform image2D fine;
uniform sampler2D coarse;
uniform vec2 weights;
layout(binding = 0) writeonly uniform image2D result;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy), size = imageSize(result);
  if (any(greaterThanEqual(at, size))) return;
  vec4 below = textureLod(coarse, (vec2(at) + .5) / vec2(size), 0.);
  imageStore(result, at, weights.x * imageLoad(fine, at) + weights.y * below);
}
