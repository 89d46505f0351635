// Finds where rays from the eye first meet the cloth.

#include "surface/grid.glsl"

uniform sampler2D heights;
uniform vec2 heightRange;
uniform vec3 eye;
uniform mat4 toRay;
uniform float farthest;  // From the eye to beyond the sheet's end

uniform ivec2 frame;
uniform ivec2 origin;
uniform ivec2 blockCounts;

// `pixel` counts from the corner of the rectangle that is being drawn.
vec3 rayThrough(ivec2 pixel, vec2 within) {
  return normalize(mat3(toRay) * vec3((vec2(origin + pixel) + within) / vec2(frame), 1));
}

// The distance to the cloth, which is no nearer than `start`.
float distanceAlong(vec3 ray, float start) {
  // No step can pass through a slope that is less steep than this, or over a ridge that is wider than a few texels.
  const float STEEPEST = 4.;
  const int MOST_STEPS = 600;
  float across = length(ray.xy), down = max(-ray.z, 1e-6);
  float shortest = 1.5 / (grid.density * max(across, .2)), perGap = 1. / (down + STEEPEST * across);
  float near = clamp((eye.z - heightRange.y) / down, start, farthest), far = near, nearGap = 0., farGap = 1.;
  float t = near;
  for (int step = 0; step < MOST_STEPS; ++step) {
    vec3 p = eye + t * ray;
    near = far;
    nearGap = farGap;
    far = t;
    farGap = p.z - valueAt(heights, grid, p.xy).r;
    if (farGap <= 0. || t >= farthest) break;
    t = min(t + max(farGap * perGap, shortest * (1. + float(step) * .02)), farthest);
  }
  return farGap > 0. ? far : mix(near, far, nearGap / (nearGap - farGap));
}

vec2 coordinatesAlong(vec3 ray, float distance) { return coordinatesOn(grid, eye.xy + distance * ray.xy); }
