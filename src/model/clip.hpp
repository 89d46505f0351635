#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "model/load.hpp"
#include "model/track.hpp"

namespace depthline {

struct MorphTrack {
  std::string name;
  Track<float> weight;
  std::string node;  ///< Tells apart tracks of one name. If empty, the track drives that target in every mesh.
};

struct NodeTrack {
  std::string name;
  NodeMotion motion;
  /// The motion suits any skeleton: rotations start from the rest pose and use the model's axes, and translations are
  /// places in the model, in units of the node's height at rest. Otherwise the values replace the node's own.
  bool portable = false;
};

enum class FaceJoint { Head, LeftEye, RightEye };

/// What files call each FaceJoint.
constexpr std::array<std::string_view, 3> faceJointNames{"Head", "LeftEye", "RightEye"};

/// In the `extras` of a glTF animation, this key marks it as lip sync.
constexpr const char* lipSyncKey = "depthlineLipSync";

/// Motion that belongs to no model. It finds its targets by name.
struct Clip {
  std::string name;
  std::vector<MorphTrack> morphs;
  std::vector<NodeTrack> nodes;
  /// For each FaceJoint, a rotation in the model's axes that adds to the joint's own. It may be empty.
  std::array<Track<quat>, faceJointNames.size()> turns;
  /// It gives the mouth twice, as visemes and as ARKit's targets, and a model plays the one that suits it.
  bool bothRigs = false;
  /// It keeps the audio's clock, and leaves the eyes, brows and head to any other motion that moves them.
  bool lipSync = false;

  double duration() const;
};

/// The clips of one file, among which `Motion::animations` chooses.
struct ClipFile {
  std::string source;  ///< For messages
  std::vector<Clip> clips;
};

/// Reads the animations of a glTF, GLB or VRMA file. Throws an InputError that names it.
ClipFile loadClip(const Path& path, const LoadOptions& options = {});

}  // namespace depthline
