struct ChromaticAberration {
  vec2 reach;
};

vec4 chromatic_aberration(Sampled picture, vec2 place, ChromaticAberration pass) {
  vec2 shift = 2. * (place - .5) * inShares(pass.reach);
  return channelsOf(smoothAt(picture, place - shift), nearestAt(picture, place), smoothAt(picture, place + shift));
}
