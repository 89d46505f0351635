struct Contrast {
  float amount;
};

vec4 contrast(vec4 color, vec2 place, Contrast pass) {
  return vec4(color.rgb * pass.amount + .5 * (1. - pass.amount) * color.a, color.a);
}
