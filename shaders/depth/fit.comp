// Puts a depth map into a rectangle of a depth buffer, and nothing around it.

layout(local_size_x = 32, local_size_y = 8) in;

layout(binding = 0) writeonly uniform image2D result;
uniform sampler2D map;
uniform ivec4 place;  // The first texel, and the one past the last

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 at = (vec2(texel - place.xy) + .5) / vec2(place.zw - place.xy);
  imageStore(result, texel, vec4(at == clamp(at, 0., 1.) ? 1. - textureLod(map, at, 0.).r : 1.));
}
