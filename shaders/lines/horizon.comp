#include "lines/horizon.glsl"
#include "lines/sheet.glsl"

layout(local_size_x = 32) in;

layout(binding = 0) writeonly uniform image2D horizon;
uniform ivec2 size;
uniform vec4 extent;

void main() {
  int column = int(gl_GlobalInvocationID.x);
  if (column >= size.x) return;
  float angle = fan.x + float(column) * fan.z;
  vec2 way = cos(angle) * heading + sin(angle) * vec2(-heading.y, heading.x);
  float highest = 0.;
  for (int row = 0; row < size.y; ++row) {
    float distance = fan.y + float(row) * fan.w;
    vec2 p = eye.xy + distance * way;
#ifdef ROUGH
    float height = heightOf(depthAt(unturned(p)), rippleAt(p));
#else
    float height = heightOf(depthAt(unturned(p)), 0.);
#endif
    if (p == clamp(p, extent.xy, extent.zw)) highest = max(highest, elevation(distance, height));
    imageStore(horizon, ivec2(column, row), vec4(highest));
  }
}
