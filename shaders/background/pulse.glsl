// A ring that grows from the centre until it has left the frame, broken up by noise that gets coarser outwards.

#include "fused/block.glsl"
#include "grain.glsl"

uniform struct Pulse {
  float progress;
  vec3 color;
  vec3 base;
  vec2 center;
  float width;
  float noise;
  float frequency;
  float speed;
  float grain;
} background;

vec4 pulseNoise;  // At the block's corner pixels; it is smooth enough to interpolate

vec2 fromPulseCenter(int i) { return inHeights(placeOf(i) - background.center); }

float pulseNoiseAt(int i) {
  vec2 way = fromPulseCenter(i);
  return noise(vec3(way * background.frequency * inversesqrt(1. + 4. * length(way)), background.speed * shot.time));
}

void beginBackground() { pulseNoise = vec4(pulseNoiseAt(0), pulseNoiseAt(3), pulseNoiseAt(12), pulseNoiseAt(15)); }

vec4 under(int i) {
  vec2 pair = mix(pulseNoise.xy, pulseNoise.zw, float(i / 4) / 3.);
  float broken = clamp(mix(pair.x, pair.y, float(i % 4) / 3.), -1., 1.) * background.noise;
  float farthest = length(inHeights(max(background.center, 1. - background.center)));
  float front = background.progress * (farthest * (1. + .2 * background.noise) + background.width);
  // From 0 at the ring's front to 1 at its back. It rises fast and trails off.
  float behind = clamp((front - length(fromPulseCenter(i)) * (1. + .2 * broken)) * (1. / background.width), 0., 1.);
  float ring = 16. * behind * (1. - behind) * (1. - behind) * (1. - behind) * behind * 1.8084;
  ring *= max(1. + .6 * broken, 0.);
  ring += background.grain * sqrt(ring) * grainAt(placeOf(i), 1.5);
  return vec4(mix(background.base, background.color, clamp(ring, 0., 1.)), 1);
}
