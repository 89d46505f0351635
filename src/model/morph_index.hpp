#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/model.hpp"

namespace depthline {

/// Finds a model's morph targets and expressions by name, whatever the spelling.
class MorphIndex {
 public:
  explicit MorphIndex(const Model& model);

  /// Whether a target or expression has this name, in any spelling.
  bool has(const std::string& name) const;

  /// What `name` drives, in one node or (-1) in all. A whole, such as browInnerUp, drives its left and right halves.
  std::vector<MorphBind> find(const std::string& name, int node = -1) const;

  /// Where the model has only the whole of which `name` is the left or right half: that whole, at half weight.
  std::vector<MorphBind> findWhole(const std::string& name, int node = -1) const;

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

}  // namespace depthline
