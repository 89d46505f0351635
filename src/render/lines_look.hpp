#pragma once

#include "render/curves.hpp"
#include "render/look.hpp"

namespace depthline {

/// The curves as antialiased lines; see shaders/lines/raster.comp.
class LinesLook : public Look {
 public:
  explicit LinesLook(gl::Programs& programs) : programs_(programs), relief_(programs), curves_(programs) {}

  void prepare(const Shot& shot, bool precise) override;
  Rect brighterThan(const Shot& shot, const Canvas& whole, float luminance) const override;
  void supply(const Shot& shot, Fusion& fusion) override;

 private:
  /// Returns false if the sums did not fit.
  bool cover(const Shot& shot);
  void bindCoverage(gl::Program& program) const;

  gl::Programs& programs_;
  Relief relief_;
  Curves curves_;
  gl::Buffer coverage_{"coverage"};
  gl::Texture view_{"coverage"};
  gl::Buffer overflow_{"overflow"};
  Canvas covered_;  ///< What `coverage_` holds of this shot
  bool precise_ = false;
  bool wide_ = false;  ///< Slower, but the same picture wherever narrow sums fit, so it may stay on once needed
};

}  // namespace depthline
