#pragma once

#include "render/model_mesh.hpp"
#include "render/scene_files.hpp"
#include "render/texture_cache.hpp"

namespace depthline {

/// Shades the models of a shot as their `material`, `rim` and `transition` say; see shaders/model/shade.frag.
class ModelPainter {
 public:
  ModelPainter(gl::Programs& programs, SceneFiles& files) : programs_(programs), files_(files) {}

  /// Forgets the models of the last film.
  void start();
  void update(const Shot& shot);

  /// Holds all that is painted, in a frame of this size.
  Rect bounds(ivec2 frame) const { return mesh_.bounds(frame); }

  /// Draws a canvas of the last shot into the viewport.
  void paint(const Shot& shot, const Canvas& canvas);

  /// Draws one model with only its coverage, in alpha, and how much light its rim has, in red.
  void paintRimLight(const Shot& shot, const Canvas& canvas, int model);

 private:
  struct Style;

  void paint(const Shot& shot, const Canvas& canvas, const ModelMesh::Run& run, bool rimOnly);
  gl::Recipe recipeOf(const Shot& shot, const Style& style);
  void bindModel(gl::Program& program, const Shot& shot, const Style& style);
  void bindPaint(gl::Program& program, const std::string& name, const Setting& paint, const Moment& moment);

  gl::Programs& programs_;
  SceneFiles& files_;
  TextureCache textures_;
  ModelMesh mesh_;
  std::vector<vec4> sweeps_;  ///< For each model, the plane whose distance is the share of a transition's way
};

}  // namespace depthline
