#pragma once

#include <span>

#include "render/shot.hpp"
#include "scene/passes.hpp"

namespace depthline {

/// One place in a chain whose layers have been laid end to end.
struct Step {
  enum class Role {
    Pass,
    Copy,   ///< Where the layer `pass` takes its copy
    Store,  ///< Starts a new shader, so that none has too many textures or too much code
  };
  Role role = Role::Pass;
  const Setting* pass = nullptr;
  Reads reads = Reads::Pixel;
  size_t copy = 0;  ///< Of a layer, the index of its Copy

  /// Whether it takes the picture from a texture, and not from the step before it.
  bool restarts() const { return reads >= Reads::Nearby; }
  bool hasReach() const { return role == Role::Pass && kindOf(*pass).reach != nullptr; }
  vec2 reach(const Shot& shot) const;
};

std::vector<Step> stepsOf(std::span<const Setting> passes);

/// The steps that go into the one shader that makes what the step `end` sees.
struct Run {
  std::vector<size_t> steps;  ///< From the last to the first
  bool fromLook = true;
};
Run runBefore(std::span<const Step> steps, size_t end, const Shot& shot);

/// The canvas on which the picture before `step` must be drawn, for the step to make `wanted`. Throws an InputError if
/// that is too large.
Canvas canvasBefore(const Step& step, const Shot& shot, const Canvas& wanted);

}  // namespace depthline
