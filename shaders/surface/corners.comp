// For each corner of a block: the texture coordinates that it shows, their height, and their distance.

#include "surface/rays.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0) writeonly uniform image2D corners;

void main() {
  ivec2 corner = ivec2(gl_GlobalInvocationID.xy);
  vec3 ray = rayThrough(4 * corner, vec2(0));
  float distance = distanceAlong(ray, 0.);
  imageStore(corners, corner, vec4(coordinatesAlong(ray, distance), min(eye.z + distance * ray.z, heightRange.y), distance));
}
