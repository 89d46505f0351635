// Reads a picture that was drawn SHRINK times too large. Each of its pixels is clipped alone, as in a large frame.

#include "fused/sampled.glsl"

vec4 shrunk(Sampled picture, int i) {
  vec4 sum = vec4(0);
  for (int tap = 0; tap < SHRINK * SHRINK; ++tap) {
    vec4 texel = nearestAt(picture, (vec2(pixelOf(i)) + (vec2(tap % SHRINK, tap / SHRINK) + .5) / float(SHRINK)) / vec2(canvas.frame));
    sum += clamp(texel, 0., texel.a);
  }
  return sum / float(SHRINK * SHRINK);
}
