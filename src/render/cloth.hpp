#pragma once

#include <array>

#include "render/relief.hpp"
#include "render/sheet.hpp"

namespace depthline {

/// The sheet of the surface look, draped over the relief and lit, as maps that all rectangles of a frame share.
class Cloth {
 public:
  /// The texels of a map; see surface/grid.glsl. They are fixed to the sheet, so they stay put while the view moves.
  struct Grid {
    Grid() = default;
    Grid(vec2 lower, vec2 upper, vec2 evenWithin, float perHeight);
    void bind(gl::Program& program, const std::string& name) const;

    vec2 even{0};
    vec2 first{0};
    float density = 1;
    ivec2 size{0};
  };

  explicit Cloth(gl::Programs& programs) : programs_(programs), relief_(programs) {}

  /// `precise` asks for colours of more than 8 bits.
  void update(const Shot& shot, bool precise);

  /// Sets the uniforms of surface/rays.glsl.
  void bind(gl::Program& program) const;

  /// Premultiplied, over the same grid as the heights.
  const gl::Texture& colors() const { return colors_; }

 private:
  /// One step of the drape: the relief or the step before, whichever is higher, and that blurred.
  struct Level {
    gl::Texture lifted{"lifted cloth"};
    gl::Texture blurred{"draped cloth"};
    Gaussian gaussian;
    Grid grid;
  };

  gl::Program& prepare(const Shot& shot, const gl::Recipe& recipe, const Grid& grid, gl::Texture& result,
                       GLenum format);
  void drape(const Shot& shot, vec2 lower, vec2 upper);
  void castShadows(const Shot& shot, vec2 lower, vec2 upper);

  gl::Programs& programs_;
  Relief relief_;
  std::optional<Sheet> sheet_;
  float displacement_ = 0;
  vec2 heightRange_{0};
  vec2 even_{0};
  vec2 lightWay_{0};  ///< Towards the light, within the sheet
  std::array<Level, 3> levels_;
  Grid coarse_;
  Grid fine_;
  Grid shadowGrid_;
  Gaussian shadowBlur_;
  gl::Texture slack_{"slack cloth"};
  gl::Texture heights_{"cloth heights"};
  gl::Texture hardShadows_{"hard shadows"};
  gl::Texture shadows_{"shadows"};
  gl::Texture colors_{"cloth colours"};
};

}  // namespace depthline
