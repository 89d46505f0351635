// One pixel of a block with a silhouette, from several rays.

#include "surface/edges.glsl"
#include "surface/rays.glsl"

layout(local_size_x = 16, local_size_y = 16) in;

layout(std430, binding = 0) writeonly buffer Pixels { uint pixels[]; };
uniform sampler2D colors;

void main() {
  const int RAYS = 5;
  int pixel = int(gl_GlobalInvocationID.x), place = int(gl_GlobalInvocationID.y);
  if (place >= edgeCount) return;
  Edge edge = edges[place];
  ivec2 at = 4 * ivec2(edge.block % blockCounts.x, edge.block / blockCounts.x) + ivec2(pixel % 4, pixel / 4);
  vec4 sum = vec4(0);
  for (int i = 0; i < RAYS; ++i) {
    vec3 ray = rayThrough(at, (vec2(i, (2 * i + 3) % RAYS) + .5) / float(RAYS));
    sum += textureLod(colors, coordinatesAlong(ray, distanceAlong(ray, edge.start)), 0.);
  }
  pixels[16 * place + pixel] = packUnorm4x8(sum / float(RAYS));
}
