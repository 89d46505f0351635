#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/math.hpp"

/// Everything here is in millimetres, with +X to the head's left, +Y up and +Z forward. The origin is level with the
/// pupils, between the ears.
namespace depthline::sculpt {

/// What a vertex belongs to, which decides how it moves.
enum class Tissue { skin, upperLid, lowerLid, eyeball, skull, jaw, tongue };

struct Vertex {
  vec3 position{0};
  Tissue tissue = Tissue::skin;
  float lip = 0;  ///< 1 above the line between the lips and -1 below it: tells apart vertices that touch at rest
  vec3 tint{1};   ///< Linear; multiplies the piece's colour
};

/// Indices of vertices, row by row. Seen from outside, rows run to the right and follow each other downwards.
using Grid = std::vector<std::vector<uint32_t>>;

/// Triangles of one material.
struct Piece {
  std::string name;
  vec3 color{1};  ///< Linear
  float roughness = 0.5F;
  std::vector<Vertex> vertices;
  std::vector<uint32_t> indices;

  uint32_t add(const Vertex& vertex);
  /// Covers a grid with triangles. Where it repeats a vertex, those with no area are left out.
  void cover(const Grid& grid);
  /// Adds the mirror image of the left half. Vertices at x = 0 are shared.
  void mirror();
  std::vector<vec3> normals() const;

  /// Adds and covers the vertices `at(u, v)`, where u runs along the rows and v down them, both from 0 to 1.
  template <class Function>
  void patch(int across, int down, const Function& at) {
    Grid grid(down + 1);
    for (int row = 0; row <= down; ++row) {
      for (int column = 0; column <= across; ++column) {
        grid[row].push_back(add(at(float(column) / across, float(row) / down)));
      }
    }
    cover(grid);
  }
};

}  // namespace depthline::sculpt
