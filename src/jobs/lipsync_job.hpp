#pragma once

#include "jobs/assets.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// Writes the lip sync of a scene's speech: a .glb clip, .json cues or .csv weights. Returns the speech's seconds.
double exportLipSync(const Scene& scene, const Path& output, Assets& assets, const Notify& notify);

}  // namespace depthline
