#include "core/resources.hpp"

#include <algorithm>
#include <cassert>

#include "core/files.hpp"

extern "C" const depthline::Resource depthlineResources[];

namespace depthline {

std::span<const Resource> allResources() {
  const Resource* end = depthlineResources;
  while (end->name != nullptr) ++end;
  return {depthlineResources, end};
}

std::string_view resource(std::string_view name) {
  const std::span<const Resource> all = allResources();
  const auto row = std::ranges::find(all, name, &Resource::name);
  assert(row != all.end());
  return {row->begin, row->end};
}

std::vector<std::string> resourcesIn(std::string_view folder) {
  std::vector<std::string> names;
  for (const Resource& row : allResources()) {
    if (const Path path = row.name; path.parent_path() == folder) names.push_back(path.stem());
  }
  return names;
}

}  // namespace depthline
