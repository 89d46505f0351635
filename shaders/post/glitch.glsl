#include "grain.glsl"

struct Glitch {
  vec2 reach;
  float snow;
};

vec3 glitchRandom(vec2 cells, int stream) { return random3(ivec3(floor(cells), 8 * shot.frame + stream)); }

// In 360ths of the height, which are whole pixels at the usual sizes, and then in whole pixels.
vec2 glitchShift(vec2 heights) { return round(trunc(heights * 360.) * (float(canvas.frame.y) / 360.)) / vec2(canvas.frame); }

vec4 glitch(Sampled picture, vec2 place, Glitch pass) {
  float strength = min(pass.reach.x / .14, 1.);
  vec3 whole = glitchRandom(vec2(0), 0);
  vec3 band = glitchRandom(vec2(0, place.y * (7. + 18. * whole.x) + whole.y), 1);
  vec3 block = glitchRandom(inHeights(place) * vec2(3. + 4. * band.z, 26) + 9. * whole.yz, 2);

  // As shares of the reach, which they add up to at the most.
  vec2 jump = vec2(band.x < .15 + .3 * strength ? band.y - .5 : 0., 0);
  jump += block.x < .03 + .1 * strength ? vec2(.5, 1) * (block.yz - .5) : vec2(0);
  vec2 split = vec2(.25, .5) * (whole.yz - .5) * (1. + step(band.x, .3));

  vec2 middle = place + glitchShift(jump * pass.reach), apart = glitchShift(split * pass.reach);
  vec4 color = channelsOf(nearestAt(picture, middle + apart), nearestAt(picture, middle), nearestAt(picture, middle - apart));
  return vec4(color.rgb + pass.snow * strength * grainAt(place * vec2(.4, 1), 2.) * color.a, color.a);
}
