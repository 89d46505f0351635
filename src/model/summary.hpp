#pragma once

#include <string>
#include <vector>

#include "core/math.hpp"
#include "model/load.hpp"

namespace depthline {

/// What a user needs to know of a model to write a scene for it.
struct ModelSummary {
  struct Animation {
    std::string name;
    double duration = 0;  ///< Seconds
  };

  std::vector<Animation> animations;
  std::vector<std::string> morphs;  ///< Targets and VRM expressions
  std::vector<std::string> joints;
  std::vector<std::string> materials;
  size_t triangles = 0;  ///< As drawn, counting every instance
  size_t vertices = 0;
  vec3 lower{0};  ///< Bounds at rest; both are 0 if there are no triangles
  vec3 upper{0};
  bool hasFace = false;  ///< Whether automatic framing finds one
};

ModelSummary summarise(const Model& model);

}  // namespace depthline
