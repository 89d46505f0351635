#pragma once

#include <vector>

#include "model/model.hpp"
#include "model/motion.hpp"

namespace depthline {

/// Indices of the animations that play.
struct Selection {
  std::vector<size_t> own;
  std::vector<std::vector<size_t>> clips;  ///< For each clip file
};

/// Throws InputError for a selector that no file has.
Selection selectAnimations(const Model& model, const Motion& motion);

}  // namespace depthline
