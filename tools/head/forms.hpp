#pragma once

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>

#include "core/math.hpp"

namespace depthline::sculpt {

constexpr float pi = std::numbers::pi_v<float>;

inline float square(float value) { return value * value; }

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
  const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
  return t * t * (3 - 2 * t);
}

/// 1 at 0, about a half at 0.45, and 0 from 1 on, with no jump in slope or curvature.
inline float bell(float distance) {
  const float rest = std::max(0.F, 1 - square(distance));
  return rest * rest * rest;
}

template <class Vector>
float bell(Vector point, Vector centre, Vector reach) {
  return bell(glm::length((point - centre) / reach));
}

/// The union of two signed distances, with a fillet where they are within `width` of each other.
inline float blend(float a, float b, float width) {
  const float overlap = std::max(0.F, 1 - std::abs(a - b) / width);
  return std::min(a, b) - overlap * overlap * overlap * width / 6;
}

/// The solid `a` with `b` taken out of it.
inline float carve(float a, float b, float width) { return -blend(-a, b, width); }

/// Close to the signed distance, near the surface.
inline float ellipsoid(vec3 offset, vec3 radii) {
  const float scaled = glm::length(offset / radii);
  return scaled * (scaled - 1) / std::max(glm::length(offset / (radii * radii)), 1e-6F);
}

/// Turns anticlockwise.
inline vec2 turned(vec2 point, float degrees) {
  const float cosine = std::cos(glm::radians(degrees)), sine = std::sin(glm::radians(degrees));
  return {cosine * point.x - sine * point.y, sine * point.x + cosine * point.y};
}

/// Turns about X, so that what is in front goes down.
inline vec3 pitched(vec3 point, float degrees) { return {point.x, turned({point.y, point.z}, degrees)}; }

/// Turns about Y, so that what is in front goes to +X.
inline vec3 yawed(vec3 point, float degrees) {
  const vec2 flat = turned({point.z, point.x}, degrees);
  return {flat.y, point.y, flat.x};
}

/// The height at `x` of a smooth curve through points in order of x. It is level beyond its ends.
inline float curve(float x, std::initializer_list<vec2> points) {
  const vec2* first = points.begin();
  const vec2* last = points.end() - 1;
  x = std::clamp(x, first->x, last->x);
  const vec2* from = first;
  while (from[1].x < x) ++from;
  const auto slope = [&](const vec2* at) {
    const vec2 before = at == first ? at[1] - at[0] : at[0] - at[-1];
    const vec2 after = at == last ? before : at[1] - at[0];
    return glm::mix(before.y / before.x, after.y / after.x, before.x / (before.x + after.x));
  };
  const vec2 step = from[1] - from[0];
  const float t = (x - from->x) / step.x;
  return from->y + step.y * ramp(0, 1, t) + step.x * t * (1 - t) * ((1 - t) * slope(from) - t * slope(from + 1));
}

}  // namespace depthline::sculpt
