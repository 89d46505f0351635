// An invocation of fused.comp makes a block of 4x4 pixels, numbered by rows, so that reads and writes are wide.

uniform struct Canvas {
  ivec2 frame;   // The size of the whole picture
  ivec2 origin;  // Of the rectangle that is being drawn
  ivec2 cells;   // The rectangle's size in blocks
  ivec4 region;  // The first block of this dispatch, and the one past its last
} canvas;

uniform struct Shot {
  float time;  // Seconds
  int frame;
  float aspect;
} shot;

// From shares of the frame's width and height to shares of its height.
vec2 inHeights(vec2 shares) { return shares * vec2(shot.aspect, 1); }
vec2 inShares(vec2 heights) { return heights * vec2(1. / shot.aspect, 1); }

#define cell (canvas.region.xy + ivec2(gl_GlobalInvocationID.xy))

ivec2 pixelOf(int i) { return canvas.origin + 4 * cell + ivec2(i % 4, i / 4); }

// From (0, 0) at the frame's top left to (1, 1).
vec2 placeOf(int i) { return (vec2(pixelOf(i)) + .5) * (1. / vec2(canvas.frame)); }

vec4 pixels[16];

// Compilers leave long loops rolled, and then keep arrays in memory.
#define FOUR_TIMES(action, first) action(first) action(first + 1) action(first + 2) action(first + 3)
#define EACH_PIXEL(action) FOUR_TIMES(action, 0) FOUR_TIMES(action, 4) FOUR_TIMES(action, 8) FOUR_TIMES(action, 12)
