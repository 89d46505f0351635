// One triangle that covers the frame.

out vec2 vUv;

void main() {
  vUv = 2. * vec2(gl_VertexID % 2, gl_VertexID / 2);
  gl_Position = vec4(2. * vUv - 1., 0, 1);
}
