#pragma once

#include <string_view>
#include <vector>

#include "core/math.hpp"

namespace depthline {

/// A colour look-up table from a .cube file: curves for each channel, a lattice, or the first and then the second.
struct Cube {
  struct Table {
    int size = 0;  ///< Entries along an axis; 0 if there is no such table
    vec3 least{0};
    vec3 most{1};
  };
  Table curves;
  Table lattice;
  std::vector<vec4> entries;  ///< Of the curves, then of the lattice with red changing fastest
};

/// Throws an InputError that names the line.
Cube parseCube(std::string_view text);

}  // namespace depthline
