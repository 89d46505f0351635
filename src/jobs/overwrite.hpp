#pragma once

#include "scene/scene.hpp"

namespace depthline {

/// Throws an InputError if `output` is one of `inputs`, under any name.
void refuseToOverwrite(const std::vector<Path>& inputs, const Path& output);

/// Throws an InputError if a scene reads `output` or its own `captions.srt`: directly, as a frame of a depth sequence,
/// or through a glTF file. An `output` with a place for the frame's number stands for every such file.
void refuseToOverwrite(const Scene& scene, const Path& output);

/// A run of many scenes reads more than its known `inputs`, but never XML. So `--junit` must be named as XML.
void checkJunitName(const Path& junit, const std::vector<Path>& inputs = {});

}  // namespace depthline
