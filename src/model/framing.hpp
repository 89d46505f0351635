#pragma once

#include <optional>
#include <span>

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

  bool operator==(const LensKeys&) const = default;
};

/// A model that the camera is fitted to.
struct Figure {
  const Performance* performance = nullptr;
  Frame frame = Frame::Auto;
  Placement placement;             ///< As which it pushes through the far plane
  std::vector<Placement> shown;    ///< At each sampled moment, what stays in view, unless it is a lone face or bust
  std::vector<Placement> reached;  ///< At each of them, what the near plane stays in front of
};

/// Completes the first of `keys`, which are those of each sampled moment, so that the figures fill a view of `aspect`
/// (width over height) and push through the far plane. Keys that contradict each other are an InputError.
Lens fitLens(std::span<const Figure> figures, float aspect, std::span<const LensKeys> keys);

/// For one model and a camera that both stay where they are.
inline Lens fitLens(const Performance& performance, Frame frame, float aspect, const LensKeys& keys = {},
                    const Placement& placement = {}) {
  const Figure figure{&performance, frame, placement, {placement}, {placement}};
  return fitLens({&figure, 1}, aspect, {&keys, 1});
}

/// A fitted lens with the keys of another moment. A fitted position and fitted planes keep their place by the target.
Lens movedLens(const Lens& fitted, const LensKeys& keys);

}  // namespace depthline
