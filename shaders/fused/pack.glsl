// Shared by the endings that pack the block as core/picture.hpp describes, in CHANNELS samples of BITS bits.

#include "color.glsl"
#include "fused/block.glsl"

layout(std430, binding = 0) writeonly buffer Picture { uint words[]; };

uniform int lowestInt;

#ifdef DITHER
// Less than half a level either way, so that whole levels stay as they are.
float dither(int i) {
  uvec2 terms = uvec2(pixelOf(i)) * uvec2(0xc13fa9a9u, 0x91e10da5u);
  return float(int(terms.x + terms.y)) * (.98 / 255. / 4294967296.);
}
#else
float dither(int i) { return 0.; }
#endif

vec4 finished(int i) {
  return clamp(vec4((CHANNELS == 4 ? straight(pixels[i]) : pixels[i].rgb) + dither(i), pixels[i].a), 0., 1.);
}

// The `max` changes nothing, but keeps LLVM from moving the arithmetic before it into the store, one lane at a time.
uint packBytes(vec4 levels) {
  ivec4 bytes = ivec4(levels + .5);
  return uint(max(bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24, lowestInt));
}

uint packPair(vec2 levels) {
  ivec2 halves = ivec2(levels + .5);
  return uint(max(halves.x | halves.y << 16, lowestInt));
}
