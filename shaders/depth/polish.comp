// Smooths away the facets of a mesh and the terraces of an 8-bit map, along one axis, but leaves creases and edges.
// A texel moves towards the middle of each pair around it, unless that is far off. An invocation makes eight.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 1, r32f) readonly uniform image2D source;
layout(binding = 0) writeonly uniform image2D result;
uniform ivec2 axis;
uniform ivec4 region;  // The first texel, and the one past the last
uniform int stride;    // Between the texels that are compared
uniform float tolerance;

const int RUN = 8, REACH = 7;

void main() {
  ivec2 id = ivec2(gl_GlobalInvocationID.xy);
  ivec2 first = region.xy + id + axis * (id / stride) * stride * (RUN - 1);
  if (any(greaterThanEqual(first, region.zw))) return;
  float row[RUN + 2 * REACH];
#define LOAD(i) row[i] = imageLoad(source, clamp(first + (i - REACH) * stride * axis, region.xy, region.zw - 1)).r;
#define LOAD_FOUR(i) LOAD(i) LOAD(i + 1) LOAD(i + 2) LOAD(i + 3)
  LOAD_FOUR(0) LOAD_FOUR(4) LOAD_FOUR(8) LOAD_FOUR(12) LOAD_FOUR(16) LOAD(20) LOAD(21)

  // Compilers leave long loops rolled, and then keep arrays in memory.
#define FOUR(i) vec4(row[i], row[i + 1], row[i + 2], row[i + 3])
#define PULL(i, k, weight)                                         \
  {                                                                \
    vec4 off = (FOUR(i - k) + FOUR(i + k)) / 2. - FOUR(i);         \
    vec4 far = off / tolerance;                                    \
    polished += weight * off / (1. + far * far);                   \
  }
#define STORE_FOUR(i)                                                                                 \
  {                                                                                                   \
    vec4 polished = FOUR(i);                                                                          \
    PULL(i, 1, .23) PULL(i, 2, .2) PULL(i, 3, .165) PULL(i, 4, .125) PULL(i, 5, .085) PULL(i, 6, .05) \
    PULL(i, 7, .025)                                                                                  \
    for (int j = 0; j < 4; ++j) imageStore(result, first + (i - REACH + j) * stride * axis, vec4(polished[j])); \
  }
  STORE_FOUR(7)
  STORE_FOUR(11)
}
