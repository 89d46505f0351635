// The table's entries are laid out as core/cube.hpp says.

#include "color.glsl"

struct LutTable {
  int size;
  vec3 least;
  vec3 most;
};

struct Lut {
  float amount;
  LutTable curves;
  LutTable lattice;
};

// The entry before each channel's value, and how far the value is towards the next.
ivec3 lutCell(vec3 value, LutTable table, out vec3 within) {
  vec3 at = clamp((value - table.least) * (1. / (table.most - table.least)), 0., 1.) * float(table.size - 1);
  ivec3 first = min(ivec3(at), table.size - 2);
  within = at - vec3(first);
  return first;
}

vec3 throughCurves(vec3 value, samplerBuffer entries, LutTable table) {
  vec3 within;
  ivec3 first = lutCell(value, table, within);
  for (int i = 0; i < 3; ++i) {
    value[i] = mix(texelFetch(entries, first[i])[i], texelFetch(entries, first[i] + 1)[i], within[i]);
  }
  return value;
}

// Tetrahedral: from the cell's darkest corner to its lightest, along the axes in order of how far the value is.
vec3 throughLattice(vec3 value, samplerBuffer entries, LutTable table, int start) {
  vec3 f;
  ivec3 strides = ivec3(1, table.size, table.size * table.size), terms = lutCell(value, table, f) * strides;
  int first = start + terms.x + terms.y + terms.z, last = first + strides.x + strides.y + strides.z;
  float most = largest(f), least = -largest(-f), middle = f.x + f.y + f.z - most - least;
  int second = first + (f.x == most ? strides.x : f.y == most ? strides.y : strides.z);
  int third = last - (f.z == least ? strides.z : f.y == least ? strides.y : strides.x);
  return (1. - most) * texelFetch(entries, first).rgb + (most - middle) * texelFetch(entries, second).rgb +
         (middle - least) * texelFetch(entries, third).rgb + least * texelFetch(entries, last).rgb;
}

vec4 lut(vec4 color, samplerBuffer entries, const bool curves, const bool lattice, Lut pass) {
  vec3 value = straight(color);
  if (curves) value = throughCurves(value, entries, pass.curves);
  if (lattice) value = throughLattice(value, entries, pass.lattice, pass.curves.size);
  return vec4(mix(color.rgb, value * color.a, pass.amount), color.a);
}
