#pragma once

#include <span>
#include <vector>

#include "core/math.hpp"

namespace depthline {

/// What a pen draws without being lifted.
using Stroke = std::vector<vec2>;

/// Cuts one line of curve points (see render/curves.hpp) into the strokes that show within a frame of `size`, and adds
/// each to the pen that is nearest its tone. A pen is not changed for less than `shortest`.
void cutLine(std::span<const vec4> points, vec2 size, float shortest, std::vector<std::vector<Stroke>>& pens);

/// Leaves out points, straying by no more than `tolerance`.
Stroke simplified(const Stroke& stroke, float tolerance);

/// Orders and turns the strokes so that the pen, from the origin, always goes to the nearest end of those left.
std::vector<Stroke> orderedForTravel(std::vector<Stroke> strokes);

}  // namespace depthline
