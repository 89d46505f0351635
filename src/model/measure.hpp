#pragma once

#include <limits>
#include <vector>

#include "model/pose.hpp"

namespace depthline {

constexpr float infinity = std::numeric_limits<float>::infinity();

struct Box {
  vec3 lower{infinity};
  vec3 upper{-infinity};

  void add(vec3 point) {
    lower = glm::min(lower, point);
    upper = glm::max(upper, point);
  }
  bool empty() const { return lower.x > upper.x; }
  bool contains(vec3 point) const { return glm::clamp(point, lower, upper) == point; }
  vec3 centre() const { return (lower + upper) / 2.F; }
  vec3 size() const { return upper - lower; }
};

/// The positions of a part's vertices in the world, and then through `view`.
std::vector<vec3> placedPositions(const Part& part, const mat4& view = mat4(1));

/// The vertices that triangles use, each once.
std::vector<uint32_t> usedVertices(const Surface& surface);

Box boundsOf(const Pose& pose);

/// A coarse picture of a pose seen along -Z: the greatest z in each cell of a window, or -infinity where it is empty.
class HeightMap {
 public:
  static constexpr int cells = 192;  ///< On each side

  HeightMap(const Pose& pose, const mat4& view, vec2 lower, vec2 upper);

  float at(int column, int row) const { return heights_[row * cells + column]; }
  float at(vec2 point) const;
  vec2 cellSize() const { return cell_; }

  /// The z that `share` of the covered cells lie in front of; -infinity if none is covered.
  float behind(float share) const;

 private:
  void draw(vec3 a, vec3 b, vec3 c);

  vec2 lower_;
  vec2 cell_;
  std::vector<float> heights_;
};

}  // namespace depthline
