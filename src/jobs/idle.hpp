#pragma once

#include "model/clip.hpp"
#include "scene/scene.hpp"

namespace depthline {

struct FaceOptions;

/// The scene's `seed` and `lipsync` amounts.
FaceOptions faceOptionsOf(const Scene& scene);

/// Carries a clip of lip sync through the lead-in, and on to the film's `duration` if that is known: the mouth comes
/// to rest, and the eyes and head stay alive. It looks only at the clip's ends, so an exported one gets the same.
void addIdleEnds(Clip& clip, const Scene& scene, std::optional<double> duration);

}  // namespace depthline
