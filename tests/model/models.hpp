#pragma once

#include "model/measure.hpp"
#include "model/performance.hpp"
#include "support/catch.hpp"
#include "support/glb_builder.hpp"

namespace depthline {

inline const std::vector<vec3> triangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

/// A morph target that moves the whole triangle.
inline std::vector<vec3> shifted(vec3 offset) { return {offset, offset, offset}; }

inline std::shared_ptr<const Model> load(const GlbBuilder& file) { return loadModelFromBytes(file.glb(), "test.glb"); }

/// "x y z" to three decimals, which compares loosely and prints well.
inline std::string text(vec3 point) {
  const vec3 rounded = glm::round(point * 1000.F) / 1000.F + 0.F;
  return fmt::format("{:g} {:g} {:g}", rounded.x, rounded.y, rounded.z);
}

inline std::string vertexOf(const Pose& pose, size_t vertex = 0, size_t part = 0) {
  return text(placedPositions(pose.at(part)).at(vertex));
}

inline std::string vertexAt(const GlbBuilder& file, double time, const Motion& motion = {}, size_t vertex = 0) {
  return vertexOf(Performance(load(file), motion).pose(time), vertex);
}

}  // namespace depthline
