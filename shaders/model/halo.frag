// The glow beyond a silhouette, from a blur of its coverage (alpha) and of the light on its rim (red).

uniform sampler2D blurred;
uniform vec4 valid;  // Of the texture coordinates
uniform vec2 origin, frame;
uniform struct Rim {
  vec3 color;
  float strength;
} rim;

layout(location = 0) out vec4 color;

void main() {
  vec4 spread = textureLod(blurred, clamp((origin + gl_FragCoord.xy) / frame, valid.xy, valid.zw), 0.);
  // Coverage is a half at the edge. The glow ends a little before the blur does.
  float fade = clamp(2.04 * spread.a - .02, 0., 1.);
  float amount = min(rim.strength * spread.r / max(spread.a, 1e-4), 1.) * fade * (.2 + .6 * fade * fade);
  color = vec4(rim.color, 1) * amount;
}
