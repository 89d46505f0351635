// All of the cloth's shape that changes slowly.

#include "ripple.glsl"
#include "surface/cloth.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform sampler2D draped;
uniform Grid drapedGrid;

// Rounded ridges that run out from the centre of each copy, from -1 to 1, fading towards it and its neighbours.
float foldsAt(vec2 p, vec2 bend) {
  vec2 way = fromCentreOfCopy(p) / reliefSize;
  float radius = length(way);
  vec2 around = (way + .09 * radius * bend) / (radius + .02);
  vec2 inside = 1. - smoothstep(.3, .5, abs(reliefCoordinates(p) - .5));
  float broad = noise(vec3(2.4 * around + .5 * way + 7., noiseTime * .125));
  float narrow = noise(vec3(4.3 * around + .6 * way - 3., noiseTime * .125));
  float fold = .65 * broad + .25 - .6 * sqrt(narrow * narrow + .04);
  return fold * smoothstep(0., .55, radius) * (reliefRepeat == vec2(1) ? 1. / (.6 + radius * radius) : inside.x * inside.y);
}

void main() {
  // The cloth is pressed on, so it follows shallow hollows and spans only deep ones.
  const float SAG = .86;
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 p = pointOf(texel);
  float depth = depthAt(p), around = smoothValueAt(draped, drapedGrid, p);
  float loose = 1. - smoothstep(0., .78 * strength + 1e-6, around);

  // Ripples are long, slanting and bent, as in fabric. They fade out where the texels are too far apart for them.
  float bend = noise(vec3(1.7 * p, noiseTime * .125));
  vec2 slanted = mat2(.8, .6, -.6, .8) * p * ripple.frequency;
  float cells = ripple.frequency * length(pointOf(texel + 1) - p);
  float wave = noise(vec3(slanted * vec2(.5, .11) + vec2(.035 * ripple.frequency * bend, 0), noiseTime));
  float ripples = wave * (ripple.amplitude + ripple.height) * mix(.15, 1., loose) * (1. - smoothstep(.5, 1., cells));
  ripples += .2 * surface.folds * surface.displacement * strength * loose * foldsAt(p, vec2(bend, -bend));

  float height = heightOf(depth, SAG * around, ripples);
  imageStore(result, texel, vec4(SAG * around, ripples, height, around * surface.displacement));
}
