#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/morph_index.hpp"
#include "model/motion.hpp"

namespace depthline {

/// One animation or clip, bound to a model. It replaces the values of what it drives; its own morph tracks add up.
struct Layer {
  struct Morph {
    Track<float> weight;
    std::vector<MorphBind> binds;
  };

  std::map<int, NodeMotion> nodes;
  std::vector<Morph> morphs;
  double period = 0;  ///< Seconds: the longest of the layers that were chosen from the same file
  bool fromClip = false;
};

/// The layers that `motion` asks for, lowest first. Throws InputError, and adds to `notices`.
std::vector<Layer> bindMotion(const Model& model, const MorphIndex& morphs, const Motion& motion,
                              std::vector<std::string>& notices);

}  // namespace depthline
