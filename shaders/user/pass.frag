// Follows the user's file. A ShaderPass fragment has its own main.

#ifdef SHADERTOY
void main() {
  vec4 color = vec4(0, 0, 0, 1);
  mainImage(color, gl_FragCoord.xy);
  depthlineColor = color;
}
#endif
