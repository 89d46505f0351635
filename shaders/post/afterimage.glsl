struct Afterimage {
  float damp;
};

// The clamp and the cut make the memory finite; see render/post_chain.cpp.
vec4 afterimage(vec4 color, vec4 kept, Afterimage pass) {
  return max(color, min(kept, 1.) * vec4(greaterThanEqual(kept, vec4(.1))) * pass.damp);
}
