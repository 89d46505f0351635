#pragma once

#include "scene/parameter.hpp"

namespace depthline {

/// Every key of a scene.
const Parameter& sceneTable();

}  // namespace depthline
