#include "model/morph_index.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "model/names.hpp"

namespace depthline {
namespace {

/// jawLeft and mouthLeft are directions, not halves.
bool hasHalves(const std::string& key) { return !key.empty() && key != "jaw" && key != "mouth" && key != "look"; }

}  // namespace

MorphIndex::MorphIndex(const Model& model) {
  std::set<std::string> seen;
  const auto add = [&](Entry entry) {
    if (seen.insert(entry.name).second) names_.push_back(entry.name);
    entries_[morphKey(entry.name)].push_back(std::move(entry));
  };
  for (const Expression& expression : model.expressions) add({expression.name, -1, expression.binds});
  for (int index = 0; index < std::ssize(model.nodes); ++index) {
    const Node& node = model.nodes[index];
    if (node.mesh < 0 || !node.shown) continue;
    int slot = node.firstWeight;
    for (const std::string& name : model.meshes[node.mesh].targetNames) add({name, index, {{slot++, 1}}});
  }
}

std::vector<MorphBind> MorphIndex::findKey(const std::string& key, const std::string& name, int node) const {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return {};
  // One target of each node, and the exact spelling before any other.
  std::map<int, const Entry*> chosen;
  for (const Entry& entry : found->second) {
    if (node >= 0 && entry.node != node) continue;
    const Entry*& best = chosen[entry.node];
    if (!best || (entry.name == name && best->name != name)) best = &entry;
  }
  // An expression is usually made of the targets that share its name, so only one or the other applies.
  if (const auto expression = chosen.find(-1); expression != chosen.end()) {
    const auto exact = std::ranges::find_if(chosen, [&](const auto& choice) { return choice.second->name == name; });
    if (exact == chosen.end() || exact == expression) return expression->second->binds;
    chosen.erase(expression);
  }
  std::vector<MorphBind> binds;
  binds.reserve(chosen.size());
  for (const auto& [owner, entry] : chosen) binds.push_back(entry->binds[0]);
  return binds;
}

bool MorphIndex::has(const std::string& name) const { return entries_.contains(morphKey(name)); }

std::vector<MorphBind> MorphIndex::find(const std::string& name, int node) const {
  const std::string key = morphKey(name);
  std::vector<MorphBind> binds = findKey(key, name, node);
  if (!binds.empty() || !hasHalves(key)) return binds;
  for (const char* side : {"left", "right"})
    std::ranges::copy(findKey(key + side, name, node), std::back_inserter(binds));
  return binds;
}

std::vector<MorphBind> MorphIndex::findWhole(const std::string& name, int node) const {
  const std::string key = morphKey(name);
  for (const std::string_view side : {"left", "right"}) {
    if (!key.ends_with(side)) continue;
    const std::string whole = key.substr(0, key.size() - side.size());
    if (!hasHalves(whole)) continue;
    std::vector<MorphBind> binds = findKey(whole, name, node);
    for (MorphBind& bind : binds) bind.weight /= 2;
    return binds;
  }
  return {};
}

std::vector<MorphBind> MorphIndex::require(const std::string& name) const {
  std::vector<MorphBind> binds = find(name);
  if (!binds.empty()) return binds;
  if (names_.empty()) throw InputError("there is no morph target \"{}\": the model has none", name);
  throw InputError("the model has no morph target \"{}\"; the nearest is \"{}\"", name, nearest(name, names_));
}

}  // namespace depthline
