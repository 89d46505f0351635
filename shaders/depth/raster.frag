// Leaves (distance - near) / (far - near) in the depth buffer.

#ifdef CUTOUT
in vec3 cutout;
uniform sampler2D baseColor;
uniform float cutoff;
#endif

uniform vec2 planes;

void main() {
#ifdef CUTOUT
  if (texture(baseColor, cutout.xy).a * cutout.z < cutoff) discard;
#endif
#ifdef PERSPECTIVE
  gl_FragDepth = (1. / gl_FragCoord.w - planes.x) / (planes.y - planes.x);
#endif
}
