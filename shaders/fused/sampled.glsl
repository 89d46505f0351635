// A picture in a texture; see render/plate.hpp. Places are shares of the frame.

#include "fused/block.glsl"

struct Sampled {
  sampler2D texels;
  vec4 map;  // A scale and an offset, from a place to texture coordinates
};

vec4 smoothAt(Sampled picture, vec2 place) {
  return textureLod(picture.texels, place * picture.map.xy + picture.map.zw, 0.);
}

vec4 nearestAt(Sampled picture, vec2 place) {
  ivec2 size = textureSize(picture.texels, 0);
  ivec2 texel = ivec2((place * picture.map.xy + picture.map.zw) * vec2(size));
  return texelFetch(picture.texels, clamp(texel, ivec2(0), size - 1), 0);
}

vec4 channelsOf(vec4 red, vec4 green, vec4 blue) { return vec4(red.r, green.g, blue.b, max(red.a, max(green.a, blue.a))); }
