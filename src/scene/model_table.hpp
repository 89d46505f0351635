#pragma once

#include <span>

#include "scene/scene.hpp"

namespace depthline {

/// `model`: one object, or a list of them.
Parameter modelTable();

/// `lights`.
Parameter lightsTable();

/// The one or more objects of a scene's `model`.
std::span<const Setting> modelsOf(const Scene& scene);

}  // namespace depthline
