#pragma once

#include <functional>

#include "gl/program.hpp"
#include "render/shot.hpp"

namespace depthline {

/// In a lower frame than this, a line and its gap may share a pixel.
constexpr int smallHeight = 720;

/// One shader in the making: a source of pixels, the passes that follow it, and an ending that stores them.
/// See shaders/fused/fused.comp.
class Fusion {
 public:
  using Binder = std::function<void(gl::Program&)>;

  Fusion(const Shot& shot, const Canvas& canvas) : shot_(shot), canvas_(canvas) {}

  const Shot& shot() const { return shot_; }
  const Canvas& canvas() const { return canvas_; }
  ivec2 cells() const { return piecesIn(canvas_.rect.size, blockSide); }

  /// Adds a file of shaders/. `bind` runs just before the shader does.
  void add(const std::string& file, Binder bind = {});
  void define(const std::string& name, const std::string& value) { recipe_.defines[name] = value; }
  void define(const std::string& name, int value = 1) { define(name, std::to_string(value)); }

  /// Adds a uniform, which `bind` sets.
  void declare(const std::string& type, const std::string& name, Binder bind);

  /// Adds the file of a pass, and a uniform that holds its parameters and `reach`, whose name it returns.
  std::string declare(const Setting& pass, vec2 reach = {});

  /// Adds a call of a declared pass's function, which starts with `arguments`, and whose name ends with `suffix`.
  void call(const Setting& pass, const std::string& name, const std::string& arguments, const std::string& suffix = "");

  void addPass(const Setting& pass, const std::string& arguments = "color, placeOf(i)",
               const std::string& suffix = "") {
    call(pass, declare(pass), arguments, suffix);
  }

  /// Adds a pass that also reads `reduced`, which has `scale` texels to a pixel.
  void addPass(const Setting& pass, const gl::Texture& reduced, vec2 scale);

  /// Adds calls that run once for each block, and once for each pixel `i` to change its `color`.
  void addSteps(const std::string& perBlock, const std::string& perPixel);

  void run(gl::Programs& programs) const { run(programs, {{0, 0}, cells()}); }
  void run(gl::Programs& programs, const Rect& blocks) const;

 private:
  const Shot& shot_;
  Canvas canvas_;
  gl::Recipe recipe_{{}, {{"UNIFORMS", ""}, {"PER_BLOCK", ""}, {"PER_PIXEL", ""}}};
  std::vector<Binder> binders_;
};

}  // namespace depthline
