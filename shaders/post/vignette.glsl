struct Vignette {
  float amount;
};

vec4 vignette(vec4 color, vec2 place, Vignette pass) {
  vec2 offset = place - .5;
  vec2 loss = 2. * pass.amount * offset * offset;
  return vec4(color.rgb * max(1. - loss.x - loss.y, 0.), color.a);
}
