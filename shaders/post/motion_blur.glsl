struct MotionBlur {
  float samples;
};

vec4 motion_blur(vec4 color, vec4 kept, MotionBlur pass) { return kept + color * (1. / pass.samples); }
