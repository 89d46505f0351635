// The cloth's colour as the eye sees it, 2x2 texels to an invocation.

#include "surface/cloth.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform sampler2D heights;
uniform sampler2D shadows;
uniform Grid shadowGrid;
uniform vec3 eye;
uniform vec2 limit;

// Light adds up in squares of the encoded colours, which is close to sRGB and far cheaper.
vec3 squared(vec3 color) { return color * color; }

vec3 lit(vec3 color, vec3 normal, vec3 view, float reached, float open) {
  vec3 light = towardsLight(), halfway = normalize(light + view + 1e-6);
  float facing = max(dot(normal, light), 0.), seen = clamp(dot(normal, view), .01, 1.);
  float grazing = (1. - seen) * (1. - seen);
  vec3 diffuse = color * (1. - surface.metalness), mirror = mix(vec3(.05), color, surface.metalness);

  // GGX, with an approximate visibility term.
  float alpha = mix(.03, 1., surface.roughness * surface.roughness), aligned = max(dot(normal, halfway), 0.);
  float lobe = alpha / (1. + aligned * aligned * (alpha * alpha - 1.));
  float gloss = .5 * lobe * lobe / mix(2. * facing * seen + 1e-3, facing + seen, alpha);
  vec3 direct = (diffuse + mirror * gloss) * facing * reached;

  // The surroundings are brighter on the light's side. Fibres scatter them towards the eye at a glancing angle.
  vec3 reflected = 2. * seen * normal - view;
  float glow = .5 + .5 * dot(reflected, light);
  vec3 around = diffuse * (.55 + .45 * normal.z) + mix(mirror, sqrt(color), .7 * grazing) * (.5 + glow);
  vec3 bounced = color * (.03 * diffuse + .2 * surface.metalness * glow * glow * glow);
  return squared(surface.light_color) * (direct + bounced * open) + squared(surface.ambient) * around * open;
}

// Highlights roll off towards white in place of clipping.
vec3 encoded(vec3 light) {
  const float KNEE = .7;
  vec3 over = max(light - KNEE, 0.);
  return sqrt(min(light, KNEE) + over / (1. + over * (1. / (1. - KNEE))));
}

// Rows from y - 1, with x - 1 first.
vec4 square(ivec2 texel) { return textureGather(heights, vec2(texel) / grid.size).wzxy; }

void main() {
  ivec2 first = 2 * ivec2(gl_GlobalInvocationID.xy);
  vec4 a = square(first), b = square(first + ivec2(2, 0)), c = square(first + ivec2(0, 2)), d = square(first + 2);
  mat4 rows = mat4(a.xy, b.xy, a.zw, b.zw, c.xy, d.xy, c.zw, d.zw);
  vec2 start = pointOf(first), spacing = pointOf(first + 1) - start;
  float surroundings = valueAt(slack, slackGrid, start + spacing / 2.).w;
  vec2 from = coordinatesOn(shadowGrid, toShadows() * start);
  mat2 steps = mat2(coordinatesOn(shadowGrid, toShadows() * (start + vec2(spacing.x, 0))) - from,
                    coordinatesOn(shadowGrid, toShadows() * (start + vec2(0, spacing.y))) - from);

  for (int i = 0; i < 4; ++i) {
    int x = i % 2 + 1, y = i / 2 + 1;
    vec2 offset = vec2(i % 2, i / 2);
    vec3 p = vec3(start + offset * spacing, rows[y][x]);
    vec4 column = rows[y - 1] + 2. * rows[y] + rows[y + 1], rise = rows[y + 1] - rows[y - 1];
    vec2 slope = vec2(column[x + 1] - column[x - 1], rise[x - 1] + 2. * rise[x] + rise[x + 1]) / (8. * spacing);

    float reached = mix(1., textureLod(shadows, from + steps * offset, 0.).r, surface.shadow);
    float open = clamp(1. + 22. * (p.z - surroundings) / reliefSize, .4, 1.);
    vec3 color = squared(surface.color);
#ifdef PHOTOGRAPH
    color *= squared(vec3(mix(.15, 1.15, depthAt(p.xy))));
#endif
    // The sheet fades into the background before it ends.
    vec2 kept = 1. - smoothstep(.55 * limit, .97 * limit, abs(p.xy));
    vec3 shown = encoded(lit(color, normalize(vec3(-slope, 1)), normalize(eye - p), reached, open));
    imageStore(result, first + ivec2(offset), kept.x * kept.y * vec4(shown, 1));
  }
}
