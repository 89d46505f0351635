#pragma once

#include "model/model.hpp"

namespace depthline {

/// Between a node's own values and those of a portable NodeTrack.
NodeMotion toPortable(NodeMotion motion, const Model& model, int node);
NodeMotion fromPortable(NodeMotion motion, const Model& model, int node);

}  // namespace depthline
