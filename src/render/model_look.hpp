#pragma once

#include "render/gaussian.hpp"
#include "render/look.hpp"
#include "render/model_painter.hpp"
#include "render/multisampler.hpp"

namespace depthline {

/// The models themselves, shaded and antialiased, over the glow of their rims.
class ModelLook : public Look {
 public:
  ModelLook(gl::Programs& programs, SceneFiles& files) : programs_(programs), painter_(programs, files) {}

  void start() override { painter_.start(); }
  void prepare(const Shot& shot, bool precise) override;
  void supply(const Shot& shot, Fusion& fusion) override;

 private:
  /// A model's blurred silhouette, over the whole frame.
  struct Halo {
    gl::Texture blurred{"halo"};
    Rect valid;  ///< Of the texture. Empty if the model has no halo.
  };

  void drawHalo(const Shot& shot, int model);
  void draw(const Shot& shot);
  void addHalo(const Shot& shot, int model);

  gl::Programs& programs_;
  ModelPainter painter_;
  Multisampler picture_;
  Multisampler silhouette_;
  Gaussian gaussian_;
  std::vector<Halo> halos_;
  gl::Object vertexArray_{GL_VERTEX_ARRAY, "halo"};
  Canvas drawn_;  ///< What `picture_` holds of this shot
  Rect covered_;  ///< Of that canvas's frame; it is clear elsewhere
  bool precise_ = false;
};

}  // namespace depthline
