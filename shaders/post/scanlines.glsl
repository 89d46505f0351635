#include "fused/block.glsl"

struct Scanlines {
  float amount;
  float count;
  float speed;
};

vec4 scanlines(vec4 color, vec2 place, Scanlines pass) {
  const float PI = 3.14159265;
  // The wave's mean over a pixel, which fades to nothing before the pixels are too few for it.
  float perPixel = pass.count / float(canvas.frame.y);
  float kept = sin(PI * perPixel) / (PI * perPixel) * smoothstep(-.6, -.4, -perPixel);
  float dark = .5 + .5 * kept * cos(2. * PI * fract(place.y * pass.count - fract(pass.speed * shot.time)));
  return vec4(color.rgb * (1. - pass.amount * dark), color.a);
}
