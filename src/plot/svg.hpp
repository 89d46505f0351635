#pragma once

#include <span>
#include <string>

#include "core/error.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// Throws an InputError if the scene cannot be plotted, and says what a plot of it leaves out.
void checkPlot(const Scene& scene, const Notify& notify);

/// A frame's lines for a pen plotter. `points` are curve points (see render/curves.hpp), `perLine` to a line.
std::string plotSvg(const Scene& scene, const Moment& moment, std::span<const vec4> points, size_t perLine);

}  // namespace depthline
