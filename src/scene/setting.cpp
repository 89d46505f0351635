#include "scene/setting.hpp"

#include <fmt/core.h>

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

std::string hexOf(const vec4& color) {
  const ivec4 bytes = glm::round(color * 255.F);
  return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

}  // namespace depthline
