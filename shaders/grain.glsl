#include "fused/block.glsl"
#include "noise.glsl"

// From -1 to 1 with a mean of 0, and new in each frame. A grain is `size` pixels at 1080 high.
float grainAt(vec2 place, float size) {
  vec3 random = random3(ivec3(floor(inHeights(place) * (1080. / size)), shot.frame));
  // Grains smaller than a pixel average out.
  return (random.x - random.y) * min(size * float(canvas.frame.y) / 1080., 1.);
}
