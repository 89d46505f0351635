// The scene's `noise`.

#include "noise.glsl"

uniform struct Noise {
  float amplitude;
  float height;
  float frequency;
} ripple;

uniform float noiseTime;
