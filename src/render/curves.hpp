#pragma once

#include "render/crowding.hpp"
#include "render/relief.hpp"

namespace depthline {

/// The lines of a whole frame as projected polylines, all with the same number of points. A point is a vec4: its place
/// from (0, 0) at the top left to (1, 1); its tone, which is negative behind the camera; and its clearance, which is
/// positive where it is not hidden and may be interpolated.
class Curves {
 public:
  explicit Curves(gl::Programs& programs) : programs_(programs) {}

  void update(const Shot& shot, const Relief& relief, bool occlusion);

  /// Points in a line, and lines.
  ivec2 counts() const { return counts_; }

  const Crowding& crowding() const { return crowding_; }

  /// A samplerBuffer, line by line.
  const gl::Texture& points() const { return view_; }

  std::vector<vec4> read() const;

 private:
  gl::Programs& programs_;
  gl::Texture horizon_{"horizon"};
  gl::Buffer points_{"curves"};
  gl::Texture view_{"curves"};
  ivec2 counts_{0};
  Crowding crowding_{};
};

}  // namespace depthline
