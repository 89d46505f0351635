// A three.js ShaderPass fragment. Rings spread from the face as over water, and the nearest parts stay still.

uniform sampler2D tDiffuse;
uniform sampler2D tDepth;
uniform vec2 resolution;
uniform float time;
uniform float height;
uniform vec3 glint;

varying vec2 vUv;

void main() {
  vec2 way = (vUv - .5) * vec2(resolution.x / resolution.y, 1);
  float reach = length(way);
  float calm = smoothstep(0., .35, texture2D(tDepth, vUv).r);
  float wave = sin(34. * sqrt(reach) - 3. * time) * (1. - calm) / (1. + 3. * reach * reach);

  vec4 color = texture2D(tDiffuse, vUv + height * wave * way / (reach + .01));
  float crest = max(wave * dot(way / (reach + .01), vec2(-.3, .4)) + .5 * wave, 0.);
  gl_FragColor = vec4(color.rgb * (1. + 9. * crest * crest * glint), color.a);
}
