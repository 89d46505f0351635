// One point of one line: where it is in the frame, its tone, and whether it shows. See render/curves.hpp.

#include "lines/horizon.glsl"
#include "lines/sheet.glsl"

layout(local_size_x = 8, local_size_y = 16) in;

layout(std430, binding = 0) writeonly buffer Points { vec4 points[]; };
uniform ivec2 counts;
uniform ivec4 part;  // The first point and line to make, and those past the last. With FLAT their depth is 0.
uniform vec4 lattice;  // The first point, then the steps along and across
uniform vec4 extent;
uniform mat4 toFrame;

#ifdef PHOTOGRAPH
// A photograph has its own light, so its edges are only picked out.
float lightOn(Lie lie) {
  float edge = -.012 * dot(lie.slope, lines.light.xy) / max(length(lines.light), 1e-9);
  return lie.depth + clamp(edge - .4 * lie.hollow, -.15, .15);
}
#else
// Light from the slope of depth, dimmed in creases and hollows: by depth alone the eyes and mouth would not read.
float lightOn(Lie lie) {
  const float RELIEF = .42;
  vec3 normal = normalize(vec3(-RELIEF * lie.slope, 1));
  float key = max(dot(normal, lines.light) / max(length(lines.light), 1e-9), 0.);
  float fill = normal.z * normal.z * (1. - key) * (1. - key);
  float open = clamp(1. - 5.5 * lie.hollow, 0., 1.) * clamp(1. - 60. * lie.crease, .45, 1.2);
  return smoothstep(0., .5, lie.depth) * open * (.11 + .92 * key * sqrt(key) + .16 * fill);
}
#endif

#ifdef OCCLUSION
uniform sampler2D horizon;

float clearance(vec2 p, float height) {
  // Looking a little way back keeps a slope from hiding itself.
  const float ROWS_BACK = 1.5;
  vec2 way = p - eye.xy;
  vec2 polar = vec2(atan(heading.x * way.y - heading.y * way.x, dot(heading, way) + 1e-12), length(way));
  vec2 texel = (polar - fan.xy) / fan.zw + vec2(.5, .5 - ROWS_BACK);
  float before = texel.y < .5 ? 0. : textureLod(horizon, texel / vec2(textureSize(horizon, 0)), 0.).r;
  return elevation(polar.y, height) - before;
}
#else
float clearance(vec2 p, float height) { return 1.; }
#endif

void main() {
  ivec2 index = part.xy + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(index, part.zw))) return;
  vec2 p = lattice.xy + vec2(index) * lattice.zw;
  p.x = clamp(p.x, extent.x, extent.z);

#ifdef FLAT
  const Lie lie = Lie(0., vec2(0), 0., 0.);
#else
  Lie lie = lieAt(unturned(p));
#endif
  float noise = rippleAt(p), height = heightOf(lie.depth, noise);
  vec4 projected = toFrame * vec4(p.x, p.y + noise * ripple.amplitude + lie.depth * displacement.y, height, 1);
  float tone = mix(lie.depth, lightOn(lie), lines.shading);
  bool inFront = projected.w > .01;
  points[index.y * counts.x + index.x] =
      inFront ? vec4(projected.xy / projected.w, clamp(tone, 0., 1.), clearance(p, height)) : vec4(0, 0, -1, -1);
}
