uniform struct Depth {
  vec2 range;
  bool invert;
  int curve;
} depth;

// From a value of the depth buffer to depth as the scene asks for it.
float shapedDepth(float stored) {
  float span = depth.range.y - depth.range.x;
  float d = clamp((1. - stored - depth.range.x) / (span == 0. ? 1e-9 : span), 0., 1.);
  d = depth.invert ? 1. - d : d;
  return depth.curve == 1 ? smoothstep(0., 1., d) : depth.curve == 2 ? d * d : depth.curve == 3 ? sqrt(d) : d;
}

#define SHAPE(texel) vec4(shapedDepth((texel).r))
