#pragma once

#include "scene/setting.hpp"

namespace depthline {

/// What a post pass reads. This decides the first arguments of its function in shaders/post/TYPE.glsl, which end with
/// the struct of its parameters and the index of each of its choices.
enum class Reads {
  Pixel,      ///< Its own pixel: (vec4 color, vec2 place)
  Table,      ///< And a look-up table; see post/lut.glsl
  Glow,       ///< And the whole frame, reduced and blurred: (vec4 color, vec4 glow), after TYPESource made what glows
  Layer,      ///< And what its own passes made of that: (vec4 color, vec4 below)
  Nearby,     ///< The picture within its reach: (Sampled picture, vec2 place)
  Blurred,    ///< The same, blurred with its reach as the sigma
  Earlier,    ///< What it made of the frame before: (vec4 color, vec4 kept)
  Subframes,  ///< The picture at several times around the frame's: (vec4 color, vec4 kept), once for each
  Anything,   ///< The user's shader
};

/// What a pass's reach may depend on, besides its parameters.
struct Occasion {
  Moment moment;
  Rate rate;
  float aspect;
};

struct PassKind {
  Reads reads;
  Parameter parameters;
  /// For Nearby and Blurred, in frame heights. It is the struct's member `reach`. At 0 the pass is left out.
  vec2 (*reach)(const Setting& pass, const Occasion& occasion) = nullptr;
};

const PassKind& kindOf(const Setting& pass);

/// The variant of all post passes.
Parameter passTable();

}  // namespace depthline
