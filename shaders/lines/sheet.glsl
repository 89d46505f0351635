// The shape of the sheet. Its own coordinates run along and across the lines, in frame heights from its centre.

#include "depth/relief.glsl"
#include "ripple.glsl"

uniform struct Lines {
  float shading;
  vec3 light;
} lines;

uniform vec2 displacement;  // Of depth 1: out of the sheet, and across the lines
uniform vec2 lineDirection;

vec2 unturned(vec2 p) { return p.x * lineDirection + p.y * vec2(-lineDirection.y, lineDirection.x); }

float rippleAt(vec2 p) { return noise(vec3(p * ripple.frequency, noiseTime)); }

float heightOf(float depth, float noise) { return depth * displacement.x + noise * ripple.height; }
