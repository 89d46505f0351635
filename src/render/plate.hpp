#pragma once

#include "render/fusion.hpp"
#include "render/scene_files.hpp"

namespace depthline {

/// A texture that covers a canvas, at any number of texels to a pixel. See shaders/fused/sampled.glsl.
struct Sampled {
  const gl::Texture* texture = nullptr;
  Canvas canvas;
  Origin origin = Origin::Top;

  void bind(gl::Program& program, const std::string& name) const;
};

/// Pixels that are stored between two shaders.
class Plate {
 public:
  /// Whether a plate can be this large. The limit is a little over 8K.
  static bool holds(ivec2 size);

  /// The pixels last only if the size and `precise` are what they were.
  void allocate(const Canvas& canvas, bool precise, Origin origin = Origin::Top);

  /// Ends and runs `fusion`, whose canvas is part of the plate's. Its passes see the old pixels if these are `kept`.
  void store(gl::Programs& programs, Fusion& fusion, bool kept = false) const;

  const gl::Texture& texture() const { return texture_; }
  Sampled sampled() const { return {&texture_, canvas_, origin_}; }

 private:
  gl::Texture texture_{"plate"};
  Canvas canvas_;
  Origin origin_ = Origin::Top;
};

}  // namespace depthline
