// Reads a smooth picture that is much smaller than the frame. The texels around a block, WINDOW on a side, are
// fetched once for all its pixels. WINDOW is 0 when the frame is too small for that to pay.

#include "fused/block.glsl"

uniform vec2 fieldScale;  // Texels to a pixel

#if WINDOW == 0
#define OPEN_FIELD(name, picture)
#define READ_FIELD(name, picture, i) \
  textureLod(picture, (vec2(pixelOf(i)) + .5) * fieldScale / vec2(textureSize(picture, 0)), 0.)
#else
struct Field {
  vec4 texels[WINDOW * WINDOW];
};

vec2 fieldPlace(int i) { return (vec2(pixelOf(i)) + .5) * fieldScale - .5; }

Field openField(sampler2D picture) {
  Field field;
  ivec2 first = ivec2(floor(fieldPlace(0))), last = textureSize(picture, 0) - 1;
  for (int i = 0; i < WINDOW * WINDOW; ++i) {
    field.texels[i] = texelFetch(picture, clamp(first + ivec2(i % WINDOW, i / WINDOW), ivec2(0), last), 0);
  }
  return field;
}

vec4 alongRow(Field field, int row, float x) {
  vec4 value = field.texels[row * WINDOW];
  for (int i = 1; i < WINDOW; ++i) {
    value += (field.texels[row * WINDOW + i] - field.texels[row * WINDOW + i - 1]) * clamp(x - float(i - 1), 0., 1.);
  }
  return value;
}

vec4 readField(Field field, int i) {
  vec2 at = fieldPlace(i) - floor(fieldPlace(0));
  vec4 value = alongRow(field, 0, at.x);
  for (int row = 1; row < WINDOW; ++row) {
    value += (alongRow(field, row, at.x) - alongRow(field, row - 1, at.x)) * clamp(at.y - float(row - 1), 0., 1.);
  }
  return value;
}

#define OPEN_FIELD(name, picture) Field name = openField(picture);
#define READ_FIELD(name, picture, i) readField(name, i)
#endif
