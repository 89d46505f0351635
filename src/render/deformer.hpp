#pragma once

#include "model/normals.hpp"
#include "render/scene_files.hpp"
#include "render/shot.hpp"

namespace depthline {

/// Runs each model's `deform.shader`. The vertices come back into the pose, so that every look, the culling and the
/// normals see the same shape.
class Deformer {
 public:
  Deformer(gl::Programs& programs, SceneFiles& files) : programs_(programs), files_(files) {}

  /// Forgets the surfaces of the last film.
  void start() { normals_ = {}; }

  Shot deformed(Shot shot);

 private:
  void run(const gl::Program& program, const Part& part, std::vector<vec3>& positions);

  gl::Programs& programs_;
  SceneFiles& files_;
  Normals normals_;
  gl::Buffer vertices_{"deformed vertices"};
};

}  // namespace depthline
