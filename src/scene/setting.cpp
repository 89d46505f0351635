#include "scene/setting.hpp"

#include <algorithm>
#include <cassert>

namespace depthline {

const Setting& Setting::operator[](const char* name) const {
  const auto found = std::ranges::find(items, name, &Setting::key);
  assert(found != items.end());
  return *found;
}

bool Setting::followsLoudness() const {
  return (moving && std::holds_alternative<ByLoudness>(moving->way)) ||
         std::ranges::any_of(items, &Setting::followsLoudness);
}

glm::dvec4 Setting::at(const Moment& moment) const {
  return moving ? glm::clamp(moving->at(moment), parameter->least, parameter->most) : numbers;
}

}  // namespace depthline
