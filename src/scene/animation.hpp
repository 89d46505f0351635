#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/math.hpp"

namespace depthline {

/// What an animated value may depend on.
struct Moment {
  double time = 0;
  float loudness = 0;  ///< Of the speech, or else the music, smoothed, from 0 to 1
  int seed = 0;
};

/// From 0 to 1, and the same for the same arguments.
double randomAt(int seed, int64_t index, int stream = 0);

/// An index of `easeNames`.
using NamedEase = int;
const std::vector<std::string>& easeNames();

/// The two control points of CSS's cubic-bezier.
using BezierEase = glm::dvec4;

/// Let go at the key before, it takes as long as it takes.
struct Spring {
  double mass;
  double tension;
  double friction;
};

struct Keyframes {
  struct Key {
    double time;
    glm::dvec4 value;
    std::variant<NamedEase, BezierEase, Spring> ease;  ///< Of the way to this key
  };
  std::vector<Key> keys;  ///< At least one, in order of time
  bool loop = false;
};

struct Wave {
  enum class Shape { Sine, Triangle, Square, Saw, Noise };
  Shape shape;
  glm::dvec4 from;
  glm::dvec4 to;
  double period;
  double phase;
};

struct ByLoudness {
  glm::dvec4 quiet;
  glm::dvec4 loud;
};

/// A number, vector or colour that changes during a shot.
struct MovingValue {
  std::variant<Keyframes, Wave, ByLoudness> way;
  std::string json;  ///< As the scene wrote it

  glm::dvec4 at(const Moment& moment) const;
};

}  // namespace depthline
