struct Pixelate {
  float size;
};

vec4 pixelate(Sampled picture, vec2 place, Pixelate pass) {
  // The grid has a corner in the frame's centre.
  vec2 side = inShares(vec2(pass.size / 1080.));
  return smoothAt(picture, .5 + (floor((place - .5) * (1. / side) + 1e-4) + .5) * side);
}
