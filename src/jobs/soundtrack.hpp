#pragma once

#include "core/error.hpp"
#include "media/audio.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// A film's sound from its first frame: the speech after `lead_in`, over `music`, at `output.loudness`. Null if there
/// is neither speech nor music. `openSpeech` gives the default AudioFormat, or null, and is not kept. Every file is
/// checked, and the loudness of the whole `duration` measured, before this returns.
std::unique_ptr<AudioSource> openSoundtrack(const Scene& scene, const AudioOpener& openSpeech, double duration,
                                            const Notify& notify);

}  // namespace depthline
