#pragma once

#include <span>
#include <string>

#include "scene/scene.hpp"

namespace depthline {

/// The frame as large as fits on the scene's paper, in its middle, and in millimetres.
struct Page {
  /// Throws an InputError if the margin leaves no room.
  explicit Page(const Scene& scene);

  vec2 paper;
  vec2 frame;
};

/// A frame's lines for a pen plotter. `points` are curve points (see render/curves.hpp), `perLine` to a line.
std::string plotSvg(const Scene& scene, const Moment& moment, std::span<const vec4> points, size_t perLine);

}  // namespace depthline
