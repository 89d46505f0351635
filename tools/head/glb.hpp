#pragma once

#include "head/piece.hpp"
#include "head/targets.hpp"

namespace depthline::sculpt {

/// A GLB file in metres, with one node, Head, whose origin is at `pivot`. Each piece is a primitive of its mesh.
std::string encodeGlb(const std::vector<Piece>& pieces, const std::vector<Target>& targets, vec3 pivot);

}  // namespace depthline::sculpt
