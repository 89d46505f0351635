struct Blur {
  float radius;
};

vec4 blur(Sampled picture, vec2 place, Blur pass) { return smoothAt(picture, place); }
