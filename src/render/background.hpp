#pragma once

#include "render/fusion.hpp"
#include "render/scene_files.hpp"

namespace depthline {

bool isTransparent(const Scene& scene);

/// Whether the background has slow changes of colour, which would band in 8 bits.
bool isGraded(const Scene& scene);

/// Gives the fusion what lies under its look.
void supplyBackground(Fusion& fusion, SceneFiles& files);

}  // namespace depthline
