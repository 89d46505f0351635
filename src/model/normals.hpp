#pragma once

#include <map>
#include <vector>

#include "model/pose.hpp"

namespace depthline {

/// What turns normals as `transform` turns positions. It does not keep their length.
mat3 normalMatrix(const mat4& transform);

/// Gives parts their normals, however they were morphed, skinned or deformed: each of the file's normals turns with the
/// triangles around it. A surface with none is smooth wherever triangles share a vertex. Surfaces must outlive this.
class Normals {
 public:
  /// One for each vertex, before the part's transform.
  std::vector<vec3> of(const Part& part);

 private:
  /// Vertices with the same position and normal are one corner, so that a texture's seam stays smooth.
  struct Rig {
    std::vector<uint32_t> corner;     ///< For each vertex, the one that stands for it
    std::vector<uint32_t> neighbour;  ///< For each of those, the other end of its longest edge
    std::vector<vec3> normals;        ///< In the frames of their corners
  };

  static Rig rigOf(const Surface& surface);
  static std::vector<mat3> framesOf(const Rig& rig, const Surface& surface, const std::vector<vec3>& positions);

  std::map<const Surface*, Rig> rigs_;
};

}  // namespace depthline
