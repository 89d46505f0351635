#pragma once

#include "head/piece.hpp"

namespace depthline::sculpt {

/// With the iris and the pupil cut in relief, so that gaze shows in depth alone.
Piece sculptEyes();

Piece sculptEars();

/// The inside of the lips and cheeks, back to the throat. See Skin::lipEdge.
Piece sculptMouth(const std::vector<Vertex>& lipEdge);

Piece sculptTeeth();
Piece sculptTongue();

}  // namespace depthline::sculpt
