#pragma once

#include <memory>

#include "model/load.hpp"

namespace depthline {

enum class Shape { Sphere, Cube, Plane };

/// A shape from -1 to 1 on each axis, with normals and texture coordinates; the plane faces +Z and is double-sided.
/// `segments` divides each edge, or the sphere from pole to pole. Outside 1 (2 for the sphere) to 1024 it is an
/// InputError.
std::shared_ptr<const Model> makeShape(Shape shape, int segments);

}  // namespace depthline
