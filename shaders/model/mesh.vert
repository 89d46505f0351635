layout(location = 0) in vec3 inView;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 inModel;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 color;

uniform mat4 modelToClip;

out vec3 modelInView, modelNormal, modelPosition;
out vec2 modelUv;
out vec4 modelColor;

// For the user's shader, as three.js has them.
out vec2 vUv;
out vec3 vNormal, vPosition, vViewPosition;

void main() {
  gl_Position = modelToClip * vec4(inView, 1);
  modelInView = inView;
  vViewPosition = -inView;
  vNormal = modelNormal = normal / max(length(normal), 1e-20);
  vPosition = modelPosition = inModel;
  modelUv = uv;
  vUv = vec2(uv.x, 1. - uv.y);
  modelColor = color;
}
