// The smoothed depth that the sheet follows. Points of the sheet are in frame heights from its centre, with y up.

uniform sampler2D reliefMap;
uniform vec4 reliefBounds;  // Of the texture coordinates that were drawn; beyond them the map is flat
uniform vec2 reliefScale;   // From the sheet to texture coordinates

vec2 reliefCoordinates(vec2 p) { return p * reliefScale + .5; }

float depthAt(vec2 p) {
  vec2 at = reliefCoordinates(p);
  // What the frame's edge cuts off sinks back into the sheet.
  vec2 outside = max(abs(at - .5) - .5, 0.) / abs(reliefScale);
  float kept = 1. - smoothstep(.02, .2, max(outside.x, outside.y));
  return kept * textureLod(reliefMap, clamp(at, reliefBounds.xy, reliefBounds.zw), 0.).r;
}

// The slope of depth across a span, and how far the span's middle lies below its ends.
vec2 profile(vec2 p, vec2 halfSpan, float middle) {
  float before = depthAt(p - halfSpan), after = depthAt(p + halfSpan);
  return vec2((after - before) / (2. * length(halfSpan)), (before + after) / 2. - middle);
}
