uniform struct Depth {
  vec2 range;
  bool invert;
  float strength;
} depth;

// From values of the depth buffer to depth as the scene asks for it. CURVE is the index of depth.curve.
vec4 shapedDepth(vec4 stored) {
  float span = depth.range.y - depth.range.x;
  vec4 d = clamp((1. - depth.range.x - stored) * (1. / (span == 0. ? 1e-9 : span)), 0., 1.);
  d = depth.invert ? 1. - d : d;
  return depth.strength * (CURVE == 1 ? smoothstep(0., 1., d) : CURVE == 2 ? d * d : CURVE == 3 ? sqrt(d) : d);
}
