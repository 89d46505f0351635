// Follows the user's file, which defines deform.

layout(local_size_x = 64) in;

struct DepthlineVertex {
  vec4 positionAndU, normalAndV;
};

#undef buffer
layout(std430, binding = 0) buffer DepthlineVertices { DepthlineVertex depthlineVertices[]; };

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= uint(depthlineVertices.length())) return;
  vec4 first = depthlineVertices[index].positionAndU, second = depthlineVertices[index].normalAndV;
  vec3 moved = deform(first.xyz, second.xyz / max(length(second.xyz), 1e-20), vec2(first.w, second.w));
  // A vertex that the function has no finite answer for stays where it was.
  depthlineVertices[index].positionAndU.xyz = any(isnan(moved)) || any(isinf(moved)) ? first.xyz : moved;
}
