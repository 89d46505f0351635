// Lighting, in the camera's space and in linear colour.

uniform struct ModelView {
  vec3 ambient;
  bool perspective;
} modelView;

uniform struct ModelLight {
  vec3 color;
  vec4 place;  // A point, or with w = 0 a direction
  float fade;  // 1 / range^2
} modelLights[MODEL_LIGHTS + 1];

uniform struct ModelFinish {
  vec3 specular;
  float shininess, reflection;
} modelFinish;

// The light that reaches `point`, and the way towards it.
vec3 modelLightAt(int index, vec3 point, out vec3 toLight) {
  vec3 way = modelLights[index].place.xyz - modelLights[index].place.w * point;
  float squared = dot(way, way);
  toLight = way * inversesqrt(squared);
  return modelLights[index].color / (1. + modelLights[index].fade * squared);
}

// Two tall soft boxes, and a glow overhead.
float modelStudio(vec3 ray) {
  float left = smoothstep(.86, .95, dot(ray.xz, vec2(-.87, .5))), right = smoothstep(.9, .97, dot(ray.xz, vec2(.97, -.24)));
  return 2.4 * left + 1.4 * right + 1.2 * smoothstep(0., .9, ray.y) + .05;
}

vec3 modelLit(vec3 base, float gloss, vec3 point, vec3 normal, vec3 toEye) {
  vec3 diffuse = modelView.ambient, highlights = vec3(0);
  for (int i = 0; i < MODEL_LIGHTS; ++i) {
    vec3 toLight, light = modelLightAt(i, point, toLight);
    float facing = max(dot(normal, toLight), 0.);
    diffuse += light * facing;
    vec3 halfway = toLight + toEye;
    float aligned = max(dot(normal, halfway) * inversesqrt(dot(halfway, halfway) + 1e-12), 1e-6);
    highlights += light * min(4. * facing, 1.) * pow(aligned, modelFinish.shininess);
  }
  vec3 color = base * diffuse;
#ifdef MODEL_PHONG
  color += gloss * modelFinish.specular * highlights;
#ifdef MODEL_REFLECTION
  color += gloss * modelFinish.reflection * mix(base, vec3(1), .2) * modelStudio(reflect(-toEye, normal));
#endif
#endif
  return color;
}

// From 0 to 1. Air carries light some way round to the dark side.
float modelAirLight(vec3 point, vec3 normal) {
  float sum = 0.;
  for (int i = 0; i < MODEL_LIGHTS; ++i) {
    vec3 toLight, light = modelLightAt(i, point, toLight);
    sum += max(light.r, max(light.g, light.b)) * smoothstep(-.45, .55, dot(normal, toLight));
  }
  return min(sum, 1.);
}
