// What the steps that make the cloth's maps share; see render/cloth.cpp.

#include "depth/relief.glsl"
#include "surface/grid.glsl"

uniform struct Surface {
  vec3 color;
  float roughness;
  float metalness;
  float displacement;
  float folds;
  vec3 light;
  vec3 light_color;
  vec3 ambient;
  float shadow;
  float softness;
} surface;

uniform float strength;
layout(binding = 0) writeonly uniform image2D result;

// Coarse: the depth at which the cloth would hang, the height of its ripples, its whole height, and that of its
// surroundings.
uniform sampler2D slack;
uniform Grid slackGrid;

uniform vec2 lightWay;

// To the axes of the shadow map, whose y runs away from the light.
mat2 toShadows() { return mat2(-lightWay.y, -lightWay.x, lightWay.x, -lightWay.y); }

vec3 towardsLight() { return surface.light / max(length(surface.light), 1e-9); }

// The cloth lies on the relief, and leaves it without a crease where it hangs higher.
float heightOf(float depth, float hanging, float ripples) {
  float blend = .3 * hanging + 1e-6, overlap = max(blend - abs(depth - hanging), 0.) / blend;
  return (max(depth, hanging) + overlap * overlap * overlap * blend * (1. / 6.)) * surface.displacement + ripples;
}
