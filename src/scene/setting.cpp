#include "scene/setting.hpp"

#include <algorithm>
#include <cassert>

namespace depthline {

const Setting& Setting::operator[](const char* name) const {
  const auto found = std::ranges::find(items, name, &Setting::key);
  assert(found != items.end());
  return *found;
}

glm::dvec4 Setting::at(const Moment& /*moment*/) const { return numbers; }

}  // namespace depthline
