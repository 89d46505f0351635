#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/model.hpp"
#include "model/motion.hpp"

namespace depthline {

/// Finds a model's morph targets and expressions by name, whatever the spelling.
class MorphIndex {
 public:
  explicit MorphIndex(const Model& model);

  /// What `name` drives, in one node or (-1) in all. A whole, such as browInnerUp, drives its left and right halves.
  std::vector<MorphBind> find(const std::string& name, int node = -1) const;

  /// As `find`, but a name that drives nothing is an InputError that offers the nearest.
  std::vector<MorphBind> require(const std::string& name) const;

  /// As the model spells them, each once.
  const std::vector<std::string>& names() const { return names_; }

 private:
  struct Entry {
    std::string name;
    int node = -1;  ///< -1 for an expression
    std::vector<MorphBind> binds;
  };

  std::vector<MorphBind> findKey(const std::string& key, const std::string& name, int node) const;

  std::map<std::string, std::vector<Entry>> entries_;
  std::vector<std::string> names_;
};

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
