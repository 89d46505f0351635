#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/clip.hpp"
#include "model/pose.hpp"

namespace depthline {

/// An animation's index or name.
using AnimationSelector = std::variant<int, std::string>;

struct MorphShare {
  std::string target;
  float weight = 1;
};

/// From a clip's name for a morph track to the model's targets that it drives. An empty list mutes the track.
using MorphMap = std::map<std::string, std::vector<MorphShare>>;

/// What a model plays, and how.
struct Motion {
  /// Each is looked for in the clip files, and in the model if none of them has it. A file of which nothing is chosen
  /// plays its default animations. An empty list stops the model's own.
  std::optional<std::vector<AnimationSelector>> animations;
  std::vector<ClipFile> clips;  ///< Each overrides the model's animation and the clips before it
  double start = 0;
  double speed = 1;
  bool loop = false;
  MorphMap morphMap;
  double leadIn = 0;  ///< Seconds until the speech starts, and with it the clock of lip sync
};

/// A sine wave at one instant, which moves each vertex on one axis according to its place on another.
struct Ripple {
  int axis = 0;
  int along = 1;
  float size = 0;
  float frequency = 1;
  float phase = 0;  ///< Cycles

  bool operator==(const Ripple&) const = default;
};

/// Where the model stands at one instant. It is scaled, then turned about its origin, then moved.
struct Placement {
  vec3 position{0};
  vec3 rotation{0};  ///< Degrees about X, Y and Z, in the order that three.js calls XYZ
  vec3 scale{1};
  std::map<std::string, float> morphs;  ///< Added to the animated weights
  vec3 offset{0};                       ///< In the model's space, before the ripples
  std::vector<Ripple> ripples;

  mat4 matrix() const;

  /// Deforms and places a pose that is in the model's space.
  Pose apply(Pose pose) const;

  bool operator==(const Placement&) const = default;
};

}  // namespace depthline
