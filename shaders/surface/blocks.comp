// Gives each block the x, then the y, of its corners' texture coordinates. A block with a silhouette in it joins the
// list of edges, and has -1 - its place there as its first number.

#include "surface/edges.glsl"
#include "surface/rays.glsl"

layout(local_size_x = 32, local_size_y = 4) in;

layout(binding = 0, rgba32f) readonly uniform image2D corners;
layout(std430, binding = 0) writeonly buffer Blocks { mat2x4 blocks[]; };

float least(vec4 v) { return min(min(v.x, v.y), min(v.z, v.w)); }

void main() {
  ivec2 block = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(block, blockCounts))) return;
  mat4 found = transpose(mat4(imageLoad(corners, block), imageLoad(corners, block + ivec2(1, 0)),
                              imageLoad(corners, block + ivec2(0, 1)), imageLoad(corners, block + 1)));
  mat2x4 coordinates = mat2x4(clamp(found[0], 0., 1.), clamp(found[1], 0., 1.));

  // At a silhouette, the corners' heights set them much further apart than the block's own size does.
  vec3 ray = rayThrough(4 * block, vec2(0));
  float nearest = least(found[3]), size = nearest * distance(ray, rayThrough(4 * block + 4, vec2(0)));
  float parallax = (-least(-found[2]) - least(found[2])) * length(ray.xy);
  int index = block.y * blockCounts.x + block.x;
  if (parallax > 1.5 * size && nearest < farthest) {
    int place = atomicAdd(edgeCount, 1);
    edges[place] = Edge(index, max(nearest - 12. * size, 0.));
    coordinates[0].x = float(-1 - place);
  }
  blocks[index] = coordinates;
}
