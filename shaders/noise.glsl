// Noise repeats along z with this period, so that time can be wrapped before it loses precision.
const int NOISE_PERIOD = 4096;

uniform int seed;

uint hash(ivec3 site) {
  uvec3 bits = uvec3(site);
  uint h = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca77u ^ bits.z * 0xc2b2ae3du ^ uint(seed) * 0x27d4eb2fu;
  h = (h ^ h >> 16) * 0x7feb352du;
  h = (h ^ h >> 15) * 0x846ca68bu;
  return h ^ h >> 16;
}

// Three numbers from 0 to 1.
vec3 random3(ivec3 site) { return vec3(ivec3(uvec3(hash(site)) >> uvec3(0, 10, 20) & 1023u)) / 1023.; }

float cornerSlope(ivec3 site, vec3 within, ivec3 corner) {
  site += corner;
  site.z &= NOISE_PERIOD - 1;
  return dot(random3(site) - .5, within - vec3(corner));
}

// Gradient noise, from about -1 to 1.
float noise(vec3 p) {
  // The shear keeps the lattice's quiet planes from passing through the whole picture at once.
  p.z += dot(p.xy, vec2(.31, .17));
  ivec3 site = ivec3(floor(p));
  vec3 f = fract(p), ease = f * f * f * (f * (f * 6. - 15.) + 10.);
  vec4 layers[2];
  for (int z = 0; z < 2; ++z) {
    layers[z] = vec4(cornerSlope(site, f, ivec3(0, 0, z)), cornerSlope(site, f, ivec3(1, 0, z)),
                     cornerSlope(site, f, ivec3(0, 1, z)), cornerSlope(site, f, ivec3(1, 1, z)));
  }
  vec4 square = mix(layers[0], layers[1], ease.z);
  vec2 edge = mix(square.xy, square.zw, ease.y);
  return 3. * mix(edge.x, edge.y, ease.x);
}
