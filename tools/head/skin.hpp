#pragma once

#include "head/piece.hpp"

namespace depthline::sculpt {

struct Skin {
  Piece piece;
  std::vector<Vertex> lipEdge;  ///< The inner edge of the lips' left half, from the upper middle to the lower middle
};

/// The head and neck, with slits for the eyes and the mouth.
Skin sculptSkin();

}  // namespace depthline::sculpt
