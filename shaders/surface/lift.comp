// The relief, or a wider drape where that is higher. Blurred in turn, it hangs closer to the relief's edges.

#include "surface/cloth.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform sampler2D wider;
uniform Grid widerGrid;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 p = pointOf(texel), step = vec2(.25, -.25) / grid.density;
  vec4 depths = vec4(depthAt(p + step.xx), depthAt(p + step.xy), depthAt(p + step.yx), depthAt(p + step.yy));
#ifdef WIDER
  depths = max(depths, valueAt(wider, widerGrid, p).r);
#endif
  imageStore(result, texel, vec4(dot(depths, vec4(.25))));
}
