#pragma once

#include <optional>

#include "render/glow.hpp"
#include "render/look.hpp"
#include "render/post_steps.hpp"
#include "render/user_pass.hpp"

namespace depthline {

/// Runs a scene's post passes on a look, in as few shaders as what they read allows. A pass that reads more than its
/// own pixel has that drawn when it is first wanted, and kept for as long as it serves.
class PostChain {
 public:
  PostChain(gl::Programs& programs, SceneFiles& files) : programs_(programs), files_(files), user_(programs, files) {}

  /// Forgets the last film. The arguments must last until the next call.
  void start(const Shots& shots, Look& look, std::span<const Setting> passes, bool precise);

  /// All of the picture but its ending. It must run before the next call.
  Fusion fuse(const Shot& shot, const Canvas& canvas);

 private:
  /// What has been drawn for one step at one size of frame.
  struct Drawn {
    std::optional<double> time;
    Canvas canvas;
    Sampled sampled;  ///< What the step reads
    Plate input;
    Plate output;
    gl::Texture reduced{"reduced"};
    gl::Texture blurred{"blurred"};
    Reducer reducer;
    Gaussian gaussian;
    Glow glow;
  };

  void prepareLook(const Shot& shot);

  /// What must be drawn of `whole` for a bloom.
  Rect glowingPart(const Shot& shot, const Canvas& whole, size_t step);

  /// The picture that the step `end` sees.
  Fusion fuse(const Shot& shot, const Canvas& canvas, size_t end);
  void addStep(Fusion& fusion, size_t step, const Drawn* drawn);

  /// Draws what the step reads to make `canvas`, unless that is still there.
  const Drawn& draw(const Shot& shot, const Canvas& canvas, size_t step);
  void drawBlurred(const Shot& shot, size_t step, Drawn& drawn);
  void drawTrail(const Shot& shot, size_t step, Drawn& drawn, std::optional<double> heldTime);
  void drawSubframes(const Shot& shot, size_t step, Drawn& drawn);

  /// Stores what the step sees. With `kept`, what its pass makes of that and of the plate, if the value is true.
  void fill(const Plate& plate, const Shot& shot, size_t step, std::optional<bool> kept = {});

  gl::Programs& programs_;
  SceneFiles& files_;
  UserPass user_;
  Plate enlarged_;

  const Shots* shots_ = nullptr;
  Look* look_ = nullptr;
  bool precise_ = false;
  std::vector<Step> steps_;
  std::optional<double> lookTime_;
  std::map<std::tuple<size_t, int, int>, Drawn> drawn_;
};

}  // namespace depthline
