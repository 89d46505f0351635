#pragma once

#include "media/output.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// How the scene is written to `path`. It touches no file, and throws an InputError if the format cannot hold the
/// scene.
OutputPlan planOf(const Scene& scene, const Path& path, const Notify& notify);

}  // namespace depthline
