// A pixel of a model. The user's shader may come before this, so every global name starts with "model".

#undef main
#define NOISE_PERIOD MODEL_NOISE_PERIOD
#define seed modelSeed
#define hash modelHash
#define random3 modelRandom3
#define cornerSlope modelCornerSlope
#define noise modelNoise
#include "noise.glsl"
#include "model/lights.glsl"

in vec3 modelInView, modelNormal, modelPosition;
in vec2 modelUv;
in vec4 modelColor;

layout(location = 0) out vec4 modelResult;

uniform struct ModelOwn {
  vec4 color;
  float cutoff;
  bool anticlockwise;  // Seen from the front
} modelOwn;

uniform struct ModelRim {
  vec3 color;
  float strength, power, shading;
} modelRim;

uniform struct ModelSeam {
  vec4 sweep;
  float progress, phase, frequency, width;
#undef noise
  float noise;
  vec3 color;
} modelSeam;

uniform sampler2D modelOwnTexture, modelBaseTexture, modelFromTexture, modelToTexture;
uniform vec3 modelBaseColor, modelFromColor, modelToColor;

vec3 modelDecoded(vec3 c) {
  return mix(pow((max(c, 0.) + .055) * (1. / 1.055), vec3(2.4)), c * (1. / 12.92), lessThan(c, vec3(.04045)));
}

vec3 modelEncoded(vec3 c) {
  return mix(1.055 * pow(max(c, 1e-6), vec3(1. / 2.4)) - .055, c * 12.92, lessThan(c, vec3(.0031308)));
}

vec3 modelPrinted(sampler2D image) {
  vec4 texel = texture(image, modelUv);
  return mix(modelBaseColor, modelDecoded(texel.rgb), texel.a);
}

vec4 modelOwnColor() {
  vec4 color = modelOwn.color;
#ifdef MODEL_VERTEX_COLORS
  color *= modelColor;
#endif
#ifdef MODEL_OWN_TEXTURE
  vec4 texel = texture(modelOwnTexture, modelUv);
  color *= vec4(modelDecoded(texel.rgb), texel.a);
#endif
  return color;
}

// Returns how brightly the seam glows here.
float modelSweep(inout vec3 base) {
#if defined(MODEL_FROM_TEXTURE)
  base = modelPrinted(modelFromTexture);
#elif defined(MODEL_FROM)
  base = modelFromColor;
#endif
#ifdef MODEL_TO_TEXTURE
  vec3 to = modelPrinted(modelToTexture);
#else
  vec3 to = modelToColor;
#endif
  vec3 cells = modelPosition * length(modelSeam.sweep.xyz) * modelSeam.frequency + vec3(0, 0, modelSeam.phase);
  float stray = clamp(.75 * modelNoise(cells) + .25 * modelNoise(3. * cells), -1., 1.) * modelSeam.noise;
  // The seam starts and ends wholly off the model.
  float margin = modelSeam.noise + 2. * modelSeam.width + .01;
  float ahead = dot(modelSeam.sweep, vec4(modelPosition, 1)) + stray - mix(-margin, 1. + margin, modelSeam.progress);
  float pixel = clamp(length(vec2(dFdx(ahead), dFdy(ahead))), 1e-6, .01);
  base = mix(to, base, clamp(ahead / pixel + .5, 0., 1.));
  float core = clamp((modelSeam.width / 2. - abs(ahead)) / pixel + .5, 0., min(modelSeam.width / pixel, 1.));
  float near = max(1. - abs(ahead) / max(2. * modelSeam.width, 1e-9), 0.);
  return mix(.5 * near * near, 1., core);
}

void main() {
  vec4 own = modelOwnColor();
#ifdef MODEL_CUTOUT
  float kept = clamp((own.a - modelOwn.cutoff) / max(fwidth(own.a), 1e-4) + .5, 0., 1.);
  gl_SampleMask[0] = (1 << int(4. * (own.a >= 1. && modelOwn.cutoff <= 1. ? 1. : kept) + .5)) - 1;
#endif
  vec3 normal = modelNormal * inversesqrt(dot(modelNormal, modelNormal) + 1e-12);
#ifdef MODEL_TWO_SIDED
  normal = gl_FrontFacing == modelOwn.anticlockwise ? normal : -normal;
#endif
  vec3 toEye = modelView.perspective ? normalize(-modelInView) : vec3(0, 0, 1);
  float air = mix(1., modelAirLight(modelInView, normal), modelRim.shading);

#ifdef MODEL_RIM_ONLY
  modelResult = vec4(air, 0, 0, 1);
#else
  float gloss = 1.;
#if defined(MODEL_SHADER)
  modelUserMain();
  vec3 color = modelDecoded(modelUserColor.rgb);
  gloss = modelUserColor.a;
#elif defined(MODEL_TEXTURE)
  vec3 color = modelPrinted(modelBaseTexture);
#elif defined(MODEL_REPLACED)
  vec3 color = modelBaseColor;
#else
  vec3 color = own.rgb;
#endif

#ifdef MODEL_TRANSITION
  float seam = modelSweep(color);
#endif
#ifdef MODEL_LIT
  color = modelLit(color, gloss, modelInView, normal, toEye);
#endif
  color = min(modelEncoded(color), 1.);
#ifdef MODEL_TRANSITION
  color = mix(color, modelSeam.color, seam);
#endif
#ifdef MODEL_RIM
  float edge = pow(clamp(1. - dot(normal, toEye), 1e-6, 1.), modelRim.power);
  color = mix(color, modelRim.color, min(modelRim.strength * air * edge, 1.));
#endif
  modelResult = vec4(color, 1);
#endif
}
