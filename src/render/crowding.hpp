#pragma once

#include <optional>

#include "render/sheet.hpp"

namespace depthline {

/// Says where lines may share a pixel. Elsewhere they can be stored in place of being added, which is twice as fast.
struct Crowding {
  mat4 toFrame;  ///< As in Sheet
  vec2 first;    ///< The lattice of curve points, in the sheet's coordinates
  vec2 step;
  ivec2 counts;
  float slope;                    ///< The steepest that the noise makes a line
  std::optional<vec4> disturbed;  ///< The corners of what the relief moves or covers, if that is known

  /// The points and lines of the lattice, for a frame and a width in pixels.
  Rect crowded(vec2 frame, float width) const;

  /// The points and lines that may not be flat.
  Rect disturbedPoints() const;

  /// Blocks of pixels, at least one, outside which and at whose inner edges there are only flat lines.
  Rect disturbedPixels(ivec2 frame, float width) const;
};

/// For a relief that is flat outside `footprint`, and moves points by up to `reach`: out of the sheet, and across it.
std::optional<vec4> disturbedBy(const vec4& footprint, vec2 reach, const Sheet& sheet);

}  // namespace depthline
