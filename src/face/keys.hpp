#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "model/clip.hpp"

namespace depthline {

/// Keys a second, so that frames at 30 and 60 a second fall on them. Rotations take every second one.
constexpr int keyRate = 60;

constexpr float timeOfKey(int64_t key) { return static_cast<float>(static_cast<double>(key) / keyRate); }

/// Keys on the audio's clock. Both ends are included, and even.
struct KeyRange {
  int64_t first = 0;
  int64_t last = 0;

  /// The shortest that covers these times and 0.
  static KeyRange around(double start, double end);
  size_t size() const { return last - first + 1; }
};

/// As a file stores them, in the normalised integers of glTF.
uint8_t packWeight(float weight);
int16_t packComponent(float component);

/// Adds a track of one weight for each key, rounded as a file stores it. A `name` that ends in * stands for two,
/// with Left and Right in its place.
void addWeights(Clip& clip, std::string_view name, KeyRange keys, std::span<const float> weights);

/// The same for a joint, with one vector of `rotationOf` for each key.
void addTurn(Clip& clip, FaceJoint joint, KeyRange keys, std::span<const vec3> angles);

/// From radians about X, Y and Z: positive ones look down, look to the face's left, and lean to its right.
quat rotationOf(vec3 angles);
vec3 anglesOf(const quat& rotation);

/// Live Link Face's columns for a joint are its name and these, for X, Y and Z.
constexpr std::string_view angleNames[] = {"Pitch", "Yaw", "Roll"};

/// Takes a joint's angles to those columns, and back.
constexpr vec3 columnSigns(FaceJoint joint) { return joint == FaceJoint::Head ? vec3(-1, 1, 1) : vec3(1, -1, 1); }

}  // namespace depthline
