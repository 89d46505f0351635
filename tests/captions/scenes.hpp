#pragma once

#include "scene/scene.hpp"
#include "support/scratch.hpp"

namespace depthline {

/// Paths in it start from the scratch folder.
inline Scene sceneOf(const Scratch& scratch, std::string_view json) {
  return loadScene(scratch.write("scene.json", json));
}

}  // namespace depthline
