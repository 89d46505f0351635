// Adds a run of one line's segments to the coverage. A pixel belongs to the segment between whose end bisectors it
// lies and is covered by its distance from that segment, so joins are round and the width is even at any slope.

#include "lines/coverage.glsl"

layout(local_size_x = 8, local_size_y = 4) in;

layout(std430, binding = 0) coherent buffer Coverage { uint sums[]; };
layout(std430, binding = 1) writeonly buffer Overflow { uint overflowed; };
uniform samplerBuffer points;
uniform ivec2 counts;
uniform vec2 frameSize;
uniform ivec4 region;  // The first pixel, and the one past the last
uniform float halfWidth;
uniform ivec4 runs;     // The first run and line to draw, and those past the last
uniform ivec4 skipped;  // The same, of those to leave out

// Neighbouring invocations take neighbouring lines, so that they mostly skip or draw together.
#define run (runs.xy + ivec2(gl_GlobalInvocationID.yx))

// Changes nothing, but keeps LLVM from moving the arithmetic before it into the store, one lane at a time.
uint vectorised(int value) { return uint(max(value, region.x - region.z)); }

#ifdef APART
const bool FLAT = true;  // And so of tone 0
#else
const bool FLAT = false;
#endif

// With APART, no other segment touches the pixel. What covers nothing goes to a spare word, since a branch is dearer.
void put(int pixel, int plane, bool covers, int value) {
#ifdef APART
  sums[vectorised(plane + (covers ? pixel : coveragePlane - 1 - (run.y & 255) * 16))] = vectorised(value);
#else
  uint sum = vectorised(value);
  if (covers) atomicAdd(sums[plane + pixel], sum);
#endif
}

void add(int pixel, float coverage, float tone) {
  int covered = int(coverage * coverageUnit + .5), toned = int(coverage * coverageUnit * tone + .5);
#ifdef WIDE
  put(pixel, 0, covered > 0, covered);
  put(pixel, coveragePlane, toned > 0, toned);
#else
  put(pixel, 0, covered > 0, covered << 16 | toned);
#endif
}

vec4 point(int index) {
  vec4 stored = texelFetch(points, run.y * counts.x + clamp(index, 0, counts.x - 1));
  return vec4(stored.xy * frameSize, stored.zw);
}

// Zero if there is no segment.
vec2 direction(vec4 from, vec4 to) {
  vec2 step = to.xy - from.xy;
  return min(from.z, to.z) < 0. || dot(step, step) < 1e-10 ? vec2(0) : normalize(step);
}

// The normal of the cut between two segments. Near an axis it is that axis, so that they share no column of pixels.
vec2 joint(vec2 before, vec2 after) {
  vec2 sum = before + after, size = abs(sum);
  sum *= step(.1 * size.yx, size);
  return dot(sum, sum) < 1e-6 ? vec2(-before.y, before.x) : normalize(sum);
}

void drawSegment(vec4 a, vec4 b, vec2 along, vec2 cutA, vec2 cutB) {
  // From here on x is the axis that the segment mostly runs along.
  bool steep = abs(along.y) > abs(along.x);
  ivec4 bounds = steep ? region.yxwz : region;
  ivec2 strides = steep ? ivec2(coverageStride, 1) : ivec2(1, coverageStride);
  if (steep) {
    a.xy = a.yx;
    b.xy = b.yx;
    along = along.yx;
    cutA = cutA.yx;
    cutB = cutB.yx;
  }
  float span = dot(b.xy - a.xy, along), perSpan = 1. / max(span, 1e-6);
  float footprint = max(abs(along.x), .7), perFootprint = 1. / footprint, radius = halfWidth + .5 * footprint;
  float rowsAround = radius * perFootprint, slope = along.y * sign(along.x) * perFootprint;

  // Visibility ends where the clearance passes 0, over the length of a pixel.
  vec2 shown = min(a.w, b.w) > 0. ? vec2(0, 1) : vec2(sign(b.w - a.w), .5 + span * a.w / max(abs(b.w - a.w), 1e-20));

  vec2 overhang = radius * min(abs(vec2(cutA.y, cutB.y)) / max(vec2(dot(cutA, along), dot(cutB, along)), .01), 1.);
  float low = min(a.x - overhang.x, b.x - overhang.y), high = max(a.x + overhang.x, b.x + overhang.y);
  bool drawn = span > 0. && max(a.w, b.w) > 0. && max(a.y, b.y) + radius > float(bounds.y) &&
               min(a.y, b.y) - radius < float(bounds.w);
  int first = int(ceil(max(low - .5, float(bounds.x)))) + int(gl_GlobalInvocationID.z);
  int last = drawn ? int(floor(min(high - .5, float(bounds.z - 1)))) : first - 1;

  int column = first, rowsDone = 0;
  while (column <= last) {
    vec2 x = float(column) + .5 - vec2(a.x, b.x);
    float middle = a.y + x.x * slope;
    int top = max(int(ceil(middle - rowsAround - .5)), bounds.y) + rowsDone;
    for (int i = 0; i < ROWS; ++i) {
      int row = top + i;
      vec2 y = float(row) + .5 - vec2(a.y, b.y);
      precise vec2 sides = x * vec2(cutA.x, cutB.x) + y * vec2(cutA.y, cutB.y);
      float ahead = x.x * along.x + y.x * along.y, within = clamp(ahead, 0., span);
      float away = length(vec2(x.x, y.x) - within * along);
      float coverage = clamp(min(radius - away, 2. * halfWidth) * perFootprint, 0., 1.);
      coverage *= clamp(shown.x * ahead + shown.y, 0., 1.);
      coverage = sides.x >= 0. && sides.y < 0. && row < bounds.w ? coverage : 0.;
      int pixel = (column - bounds.x) * strides.x + (min(row, bounds.w - 1) - bounds.y) * strides.y;
      add(pixel, coverage, FLAT ? 0. : mix(a.z, b.z, within * perSpan));
    }
    bool more = float(top + ROWS) + .5 < min(middle + rowsAround, float(bounds.w));
    rowsDone = more ? rowsDone + ROWS : 0;
    column += more ? 0 : int(gl_NumWorkGroups.z);
  }

#if !defined(WIDE) && !defined(APART)
  // Waiting for every sum would double the time. Piles of lines are wider than a pixel, so one sum of each segment is
  // looked at, and a quarter of what it can hold counts as too much.
  int probed = clamp(int(floor(a.y + (float(last) + .5 - a.x) * slope)), bounds.y, bounds.w - 1);
  if (first <= last && sums[(last - bounds.x) * strides.x + (probed - bounds.y) * strides.y] >= 1u << 30) overflowed = 1u;
#endif
}

void main() {
  int start = run.x * RUN;
  if (start >= counts.x - 1 || any(greaterThanEqual(run, runs.zw))) return;
  if (all(greaterThanEqual(run, skipped.xy)) && all(lessThan(run, skipped.zw))) return;
  vec4 a = point(start), b = point(start + 1);
  vec2 along = direction(a, b), cutA = joint(direction(point(start - 1), a), along);
  for (int i = start; i < min(start + RUN, counts.x - 1); ++i) {
    vec4 c = point(i + 2);
    vec2 next = direction(b, c), cutB = joint(along, next);
    drawSegment(a, b, along, cutA, cutB);
    a = b;
    b = c;
    along = next;
    cutA = cutB;
  }
}
