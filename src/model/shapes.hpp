#pragma once

#include <memory>

#include "model/load.hpp"

namespace depthline {

enum class Shape { Sphere, Cube, Plane, Can };

/// A shape from -1 to 1 on each axis, with normals and texture coordinates; the plane faces +Z and is double-sided.
/// The can is narrower, and has the materials "label" and "metal". `segments` divides each edge, or the height and each
/// half turn. Outside 1 (2 for round shapes) to 1024 it is an InputError.
std::shared_ptr<const Model> makeShape(Shape shape, int segments);

}  // namespace depthline
