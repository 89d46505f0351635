// The smoothed depth that the sheet follows. Points of the sheet are in frame heights from its centre, with y up.

uniform sampler2D reliefMap;
uniform vec4 reliefBounds;  // Of the texture coordinates that were drawn; beyond them the map is flat
uniform vec2 reliefScale;   // From the sheet to shares of the frame
uniform vec2 reliefRepeat;  // Copies of the map across the frame and down it
uniform vec4 reliefBorder;  // Half the size of what a copy shows, then the distances past that over which it sinks
uniform float reliefSize;   // Of a face, against one that has the frame to itself

// Texture coordinates.
vec2 reliefCoordinates(vec2 p) {
  vec2 at = (p * reliefScale + .5) * reliefRepeat;
  return reliefRepeat == vec2(1) ? at : fract(at);
}

vec2 fromCentreOfCopy(vec2 p) { return (reliefCoordinates(p) - .5) / (reliefScale * reliefRepeat); }

float depthAt(vec2 p) {
  // What an edge cuts off sinks back into the sheet.
  vec2 outside = abs(fromCentreOfCopy(p)) - reliefBorder.xy;
  vec2 kept = 1. - smoothstep(reliefBorder.z, reliefBorder.w, outside);
  return kept.x * kept.y * textureLod(reliefMap, clamp(reliefCoordinates(p), reliefBounds.xy, reliefBounds.zw), 0.).r;
}

struct Lie {
  float depth;
  vec2 slope;
  float crease;  // How far the point lies below its near surroundings
  float hollow;  // And below those some way above and beneath it
};

// Where depth is 0, nothing else is measured.
Lie lieAt(vec2 p) {
  const float NEAR = .003, FAR = .025;
  Lie lie = Lie(0., vec2(0), 0., 0.);
  // A loop, because software renderers run both sides of an `if`, and most of the sheet is flat.
  for (int tap = 0; tap == 0 || tap < 7 && lie.depth > 0.; ++tap) {
    vec2 way = (tap % 2 == 0 ? 1. : -1.) * vec2(tap == 1 || tap == 2, tap > 2);
    float depth = depthAt(p + way * reliefSize * (tap < 5 ? NEAR : FAR));
    if (tap == 0) lie.depth = depth;
    float rise = (depth - lie.depth) / 2.;
    lie.slope += tap < 5 ? way * rise * (1. / NEAR) : vec2(0);
    lie.crease += tap < 5 ? rise : 0.;
    lie.hollow += tap < 5 ? 0. : rise;
  }
  return lie;
}
