#include "grain.glsl"

struct Grain {
  float amount;
  float size;
};

vec4 grain(vec4 color, vec2 place, Grain pass) {
  return vec4(color.rgb + pass.amount * grainAt(place, pass.size) * color.a, color.a);
}
