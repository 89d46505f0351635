// Ends a run by storing the pixels in a plate.

#include "fused/block.glsl"

layout(binding = 0, PLATE_FORMAT) uniform image2D plate;
uniform ivec4 plateMap;  // A scale and an offset, from a pixel of the frame to a texel
uniform bool plateKept;

ivec2 plateTexel(int i) { return pixelOf(i) * plateMap.xy + plateMap.zw; }

// What the plate held, unless that is to be forgotten.
vec4 kept(int i) { return plateKept ? imageLoad(plate, plateTexel(i)) : vec4(0); }

#define STORE(i) imageStore(plate, plateTexel(i), pixels[i]);

void finish() { EACH_PIXEL(STORE) }
