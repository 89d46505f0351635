#pragma once

#include <string>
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

/// Motion that belongs to no model. It finds its targets by name.
struct Clip {
  std::string name;
  std::vector<MorphTrack> morphs;
  std::vector<NodeTrack> nodes;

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
