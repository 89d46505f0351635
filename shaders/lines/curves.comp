// One point of one line: where it is in the frame, its tone, and whether it shows. See render/curves.hpp.

#include "lines/horizon.glsl"
#include "lines/sheet.glsl"

layout(local_size_x = 32, local_size_y = 2) in;

layout(std430, binding = 0) writeonly buffer Points { vec4 points[]; };
uniform ivec2 counts;
uniform vec4 lattice;  // The first point, then the steps along and across
uniform vec4 extent;
uniform mat4 toFrame;

// Light from the slope of depth, dimmed in creases and hollows: by depth alone the eyes and mouth would not read.
float lightAt(vec2 p, float depth) {
  const float SLOPE_SPAN = .003, HOLLOW_SPAN = .025, RELIEF = .42;
  vec2 across = vec2(0), up = vec2(0), wide = vec2(0);
  // A loop, because software renderers run both sides of an `if`, and most of the sheet is flat and unlit.
  for (int i = depth > 0. ? 0 : 2; i < 3; ++i) {
    across = up;
    up = wide;
    wide = profile(p, i == 0 ? vec2(SLOPE_SPAN, 0) : vec2(0, i == 1 ? SLOPE_SPAN : HOLLOW_SPAN), depth);
  }
  vec3 normal = normalize(vec3(-RELIEF * vec2(across.x, up.x), 1));
  float key = max(dot(normal, lines.light) / max(length(lines.light), 1e-9), 0.);
  float fill = normal.z * normal.z * (1. - key) * (1. - key);
  float open = clamp(1. - 5.5 * wide.y, 0., 1.) * clamp(1. - 60. * (across.y + up.y), .45, 1.2);
  return smoothstep(0., .5, depth) * open * (.11 + .92 * key * sqrt(key) + .16 * fill);
}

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
  ivec2 index = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(index, counts))) return;
  vec2 p = lattice.xy + vec2(index) * lattice.zw;
  p.x = clamp(p.x, extent.x, extent.z);

  float depth = depthAt(unturned(p)), noise = rippleAt(p), height = heightOf(depth, noise);
  vec4 projected = toFrame * vec4(p.x, p.y + noise * ripple.amplitude, height, 1);
  float tone = mix(depth, lightAt(unturned(p), depth), lines.shading);
  bool inFront = projected.w > .01;
  points[index.y * counts.x + index.x] =
      inFront ? vec4(projected.xy / projected.w, clamp(tone, 0., 1.), clearance(p, height)) : vec4(0, 0, -1, -1);
}
