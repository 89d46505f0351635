layout(location = 0) in vec4 clipPosition;
layout(location = 1) in vec3 textureAndAlpha;

#ifdef CUTOUT
out vec3 cutout;
#endif

void main() {
  gl_Position = clipPosition;
#ifdef CUTOUT
  cutout = textureAndAlpha;
#endif
}
