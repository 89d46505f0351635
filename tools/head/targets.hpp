#pragma once

#include <functional>

#include "head/piece.hpp"

namespace depthline::sculpt {

struct Target {
  std::string name;
  std::function<vec3(const Vertex&)> shift;  ///< At full weight
};

/// The 52 blend shapes of ARKit.
std::vector<Target> arkitTargets();

}  // namespace depthline::sculpt
