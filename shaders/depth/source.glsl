// The depth look.

#include "fused/block.glsl"

#ifdef FROM_RELIEF
#include "depth/relief.glsl"

float depthOfPixel(int i) { return depthAt((placeOf(i) - .5) / reliefScale); }
#else
#include "depth/shape.glsl"
uniform sampler2D depthBuffer;

float depthOfPixel(int i) {
  ivec2 texel = min(pixelOf(i) - canvas.origin, textureSize(depthBuffer, 0) - 1);
  return shapedDepth(texelFetch(depthBuffer, texel, 0)).r;
}
#endif

void beginSource() {}

vec4 source(int i) { return vec4(vec3(depthOfPixel(i)), 1); }
