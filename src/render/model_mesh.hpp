#pragma once

#include <array>

#include "gl/objects.hpp"
#include "model/normals.hpp"
#include "render/culler.hpp"
#include "render/shot.hpp"

namespace depthline {

/// The triangles of a shot that face the camera, as the attributes of shaders/model/mesh.vert.
class ModelMesh {
 public:
  /// The triangles of one part.
  struct Run {
    const Part* part;
    size_t firstIndex;
    size_t indices;
  };

  /// Forgets the surfaces of the last film.
  void start() { normals_ = {}; }

  void update(const Shot& shot);

  const std::vector<Run>& runs() const { return runs_; }
  Rect bounds(ivec2 frame) const { return culler_.bounds(frame); }

  /// From the camera's space. Planes that were fitted are moved so that they cut nothing.
  const mat4& projection() const { return projection_; }

  void draw(const Run& run) const;

 private:
  Pose pose_;
  Normals normals_;
  Culler culler_;
  std::vector<Run> runs_;
  mat4 projection_{1};
  gl::Object vertexArray_{GL_VERTEX_ARRAY, "model"};
  std::array<gl::Buffer, 5> attributes_{gl::Buffer("view positions"), gl::Buffer("normals"), gl::Buffer("positions"),
                                        gl::Buffer("uvs"), gl::Buffer("colors")};
  gl::Buffer indices_{"indices"};
};

}  // namespace depthline
