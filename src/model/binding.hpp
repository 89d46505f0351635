#pragma once

#include <string>
#include <vector>

#include "model/layer.hpp"
#include "model/morph_index.hpp"
#include "model/motion.hpp"

namespace depthline {

/// The layers that `motion` asks for, lowest first. Throws InputError, and adds to `notices`.
std::vector<Layer> bindMotion(const Model& model, const MorphIndex& morphs, const Motion& motion,
                              std::vector<std::string>& notices);

/// The layer of a clip that is no file's, and that may drive nothing. Adds to `notices`.
Layer bindClip(const Model& model, const MorphIndex& morphs, const MorphMap& map, const Clip& clip,
               std::vector<std::string>& notices);

}  // namespace depthline
