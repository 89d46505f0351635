#pragma once

#include "scene/scene.hpp"

namespace depthline {

/// `keys`, followed by those of the speech, music, captions and overlays.
std::vector<Parameter> withFilmKeys(std::vector<Parameter> keys);

/// `output.loudness`.
Parameter loudnessKey();

/// `loadScene`, except that an override of `audio` or `say` replaces all of the file's speech, transcript included.
Scene loadFilmScene(const std::optional<Path>& file, const std::vector<Override>& overrides);
Scene filmSceneOf(const BaseScene& base, const std::vector<Override>& overrides);

/// The object that a value of `captions` stands for, with every key. Absent if captions are off.
Setting captionsObject(const Setting& captions);

/// The object that a value of `music` stands for, with every key. Absent if there is none.
Setting musicObject(const Setting& music);

}  // namespace depthline
