#pragma once

#include <optional>

#include "model/performance.hpp"

namespace depthline {

/// What the camera is fitted to. `Auto` is the face where there is one, and otherwise the whole.
enum class Frame { Auto, Face, Bust, Whole };

/// The parts of a lens that the user chose.
struct LensKeys {
  std::optional<vec3> position;
  std::optional<vec3> target;
  std::optional<float> near;
  std::optional<float> far;
  std::optional<float> height;
  std::optional<float> fov;
};

/// Completes `keys` so that the placed model fills a view of `aspect` (width over height) and pushes through the far
/// plane. Keys that contradict each other are an InputError. With position, target, near, far and a height or fov
/// all given, this only checks them and is cheap enough for every frame.
Lens fitLens(const Performance& performance, Frame frame, float aspect, const LensKeys& keys = {},
             const Placement& placement = {});

}  // namespace depthline
