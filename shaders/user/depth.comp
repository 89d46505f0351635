// The relief as a picture of the whole frame, bottom row first.

#include "depth/relief.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0) writeonly uniform image2D result;
uniform vec2 frame;  // Its width and height, in frame heights

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  imageStore(result, at, vec4(depthAt(((vec2(at) + .5) / vec2(imageSize(result)) - .5) * frame)));
}
