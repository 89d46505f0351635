// How much of the light reaches the cloth. An invocation walks away from the light, and keeps the height of the
// shadow's edge for each of four strips of the light's disc.

#include "surface/cloth.glsl"

layout(local_size_x = 32) in;

void main() {
  int column = int(gl_GlobalInvocationID.x);
  if (float(column) >= grid.size.x) return;
  float elevation = asin(clamp(towardsLight().z, -1., 1.)), radius = .02 + .5 * surface.softness;
  vec4 lowest = tan(clamp(elevation + radius * vec4(-1, -.5, 0, .5), .001, 1.55));
  vec4 widths = tan(clamp(elevation + radius * vec4(-.5, 0, .5, 1), .002, 1.56)) - lowest;

  vec4 edges = vec4(-1e3), travelled = vec4(0);
  float before = pointOf(ivec2(column, -1)).y;
  for (int row = 0; float(row) < grid.size.y; ++row) {
    vec2 p = pointOf(ivec2(column, row));
    float height = valueAt(slack, slackGrid, p * toShadows()).z;
    edges -= (p.y - before) * lowest;
    travelled += p.y - before;
    before = p.y;
    vec4 hidden = clamp((edges - height) / (travelled * widths + 1e-4), 0., 1.);
    imageStore(result, ivec2(column, row), vec4(1. - smoothstep(0., 1., dot(hidden, vec4(.25)))));
    travelled *= step(height, edges);
    edges = max(edges, height);
  }
}
