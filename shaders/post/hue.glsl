struct Hue {
  float angle;
};

vec4 hue(vec4 color, vec2 place, Hue pass) {
  vec3 shares = (1. + 2. * cos(radians(pass.angle + vec3(0, -120, 120)))) / 3.;
  return vec4(color.rgb * shares.x + color.brg * shares.y + color.gbr * shares.z, color.a);
}
