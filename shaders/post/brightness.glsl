struct Brightness {
  float amount;
  float gain;
};

vec4 brightness(vec4 color, vec2 place, Brightness pass) {
  return vec4(color.rgb * pass.gain + pass.amount * color.a, color.a);
}
