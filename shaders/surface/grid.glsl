// The texels of a map of the sheet. They are evenly spaced around its centre, and thin out further away, so that a
// view to the horizon needs few more.

struct Grid {
  vec2 even;      // The corner of the evenly spaced part
  vec2 first;     // In texels from the centre
  float density;  // Texels in a frame's height
  vec2 size;
};

const float THINNING = .4;

// The map that is being made or seen.
uniform Grid grid;

vec2 coordinatesOn(Grid map, vec2 p) {
  p = clamp(p, -map.even, map.even) + sign(p) * THINNING * log(1. + max(abs(p) - map.even, 0.) * (1. / THINNING));
  return (p * map.density - map.first) * (1. / map.size);
}

vec2 pointOf(ivec2 texel) {
  vec2 p = (vec2(texel) + .5 + grid.first) * (1. / grid.density);
  return clamp(p, -grid.even, grid.even) + sign(p) * THINNING * (exp(max(abs(p) - grid.even, 0.) * (1. / THINNING)) - 1.);
}

vec4 valueAt(sampler2D values, Grid map, vec2 p) { return textureLod(values, coordinatesOn(map, p), 0.); }

// How much each of four texels in a row counts in a cubic B-spline, at `t` texels past the first.
vec4 splineWeights(float t) {
  vec4 d = abs(t - vec4(0, 1, 2, 3)), outer = max(2. - d, 0.), inner = max(1. - d, 0.);
  return (outer * outer * outer - 4. * inner * inner * inner) * (1. / 6.);
}

// Without the facets that light would show in linear interpolation.
float smoothValueAt(sampler2D values, Grid map, vec2 p) {
  vec2 at = coordinatesOn(map, p) * map.size - .5, first = floor(at) - 1.;
  vec4 x = splineWeights(at.x - first.x), y = splineWeights(at.y - first.y);
  vec4 pairs = vec4(x.xz + x.yw, y.xz + y.yw);
  vec4 taps = (first.xxyy + vec4(.5, 2.5, .5, 2.5) + vec4(x.yw, y.yw) / pairs) / map.size.xxyy;
  vec4 found = vec4(textureLod(values, taps.xz, 0.).r, textureLod(values, taps.yz, 0.).r,
                    textureLod(values, taps.xw, 0.).r, textureLod(values, taps.yw, 0.).r);
  return dot(found, pairs.xyxy * pairs.zzww);
}
