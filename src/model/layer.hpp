#pragma once

#include <map>
#include <set>
#include <vector>

#include "model/face_joints.hpp"
#include "model/face_names.hpp"

namespace depthline {

/// One animation or clip, bound to a model. It replaces the values of what it drives; its own morph tracks add up.
struct Layer {
  struct Morph {
    Track<float> weight;
    std::vector<MorphBind> binds;
    FacePart part = FacePart::None;
  };

  struct Turn {
    Track<quat> rotation;
    std::vector<Hinge> hinges;
    FacePart part = FacePart::Head;
  };

  std::map<int, NodeMotion> nodes;
  std::vector<Morph> morphs;
  std::vector<Turn> turns;
  double period = 0;  ///< Seconds: the longest of the layers that were chosen from the same file
  bool fromClip = false;
  bool lipSync = false;  ///< As in Clip

  bool has(FacePart part) const;
  void remove(FacePart part);
};

/// The parts of the face that a layer takes from rest. The head of a layer that moves no face is part of the body.
std::set<FacePart> partsMovedBy(const Layer& layer, const Model& model);

/// Has a layer of lip sync take the mouth from those below it, and leave the rest of the face to any that moves it.
void shareFace(std::vector<Layer>& layers, size_t lipSync, const Model& model);

}  // namespace depthline
