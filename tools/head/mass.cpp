#include "head/mass.hpp"

#include <cmath>

namespace depthline::sculpt {
namespace {

/// A level cut through the left half, as (x, z) from front to back.
struct Section {
  float y;
  std::vector<vec2> points;
};

std::vector<Section> sections() {
  return {
      {108, {{0, -14}}},  // Crown
      {98, {{0, 39}, {36, -12}, {0, -60}}},
      {80, {{0, 67}, {27, 60}, {46, 38}, {57.5, 0}, {55, -44}, {0, -83}}},
      {55, {{0, 84}, {25, 80}, {46, 66}, {61, 41}, {70, 8}, {73, -25}, {60, -66}, {0, -95}}},
      {35, {{0, 89.5}, {25, 85.5}, {46, 73}, {61, 47}}},
      {19, {{0, 91}, {14, 89.5}, {30, 86}, {45, 77}, {56, 62}, {64, 41}, {71, 10}, {74, -25}, {60, -69}, {0, -99}}},
      {9, {{0, 88}, {18, 80}, {31, 80}, {45, 73.5}}},
      {0, {{0, 85}, {16, 76.5}, {31, 76.5}, {46, 70}, {56, 59}, {66, 37}, {71, 5}}},  // Eye sockets
      {-12, {{16, 81}, {31, 80.2}, {46, 73.6}, {57.5, 59.5}, {67.3, 34}}},
      {-27,
       {{0, 88}, {18, 85}, {32, 83}, {46, 76.5}, {57.3, 60}, {66.8, 33}, {70, 0}, {55, -55}, {0, -84}}},  // Cheekbones
      {-47, {{0, 95.3}, {11, 92.5}, {21, 87}, {33, 82}, {46, 71.5}, {57.5, 50}, {64, 20}}},
      {-68, {{0, 96}, {13, 93}, {26, 85}, {36.5, 76}, {47, 61}, {55.5, 38}, {59, 12}, {40, -25}, {0, -45}}},  // Mouth
      {-86, {{0, 92}, {13, 88.5}, {25, 79.5}, {36, 65}, {45.5, 44}, {50, 19}}},
      {-100, {{0, 90.5}, {13, 87.5}, {24, 78}, {32, 63}, {35.5, 45}, {0, 10}}},  // Chin
      {-110, {{0, 82.5}, {13, 79}, {21, 66}, {0, 42}}},
      {-114, {{0, 68}}},
  };
}

double kernel(vec3 a, vec3 b) {
  const double distance = glm::distance(glm::dvec3(a), glm::dvec3(b));
  return distance * distance * distance - 3 * distance * distance + 8;
}

/// Solves a positive definite system whose rows end with their right-hand sides.
std::vector<double> solve(std::vector<std::vector<double>> rows) {
  const size_t count = rows.size();
  for (size_t pivot = 0; pivot < count; ++pivot) {
    for (size_t row = 0; row < count; ++row) {
      if (row == pivot) continue;
      const double factor = rows[row][pivot] / rows[pivot][pivot];
      for (size_t column = pivot; column <= count; ++column) rows[row][column] -= factor * rows[pivot][column];
    }
  }
  std::vector<double> result(count);
  for (size_t row = 0; row < count; ++row) result[row] = rows[row][count] / rows[row][row];
  return result;
}

}  // namespace

Mass::Mass() {
  std::vector<vec3> landmarks;
  for (const Section& section : sections()) {
    for (const vec2 point : section.points) {
      landmarks.emplace_back(point.x, section.y, point.y);
      if (point.x > 0) landmarks.emplace_back(-point.x, section.y, point.y);
    }
  }
  for (const vec3 landmark : landmarks) directions_.push_back(glm::normalize(landmark));

  // Slack lets the surface pass beside a landmark rather than ripple to reach it.
  constexpr double slack = 0.0015;
  std::vector<std::vector<double>> rows(landmarks.size());
  for (size_t row = 0; row < rows.size(); ++row) {
    for (const vec3 other : directions_) rows[row].push_back(kernel(directions_[row], other));
    rows[row][row] += slack;
    rows[row].push_back(glm::length(landmarks[row]));
  }
  weights_ = solve(rows);
}

float Mass::radius(vec3 direction) const {
  double sum = 0;
  for (size_t index = 0; index < weights_.size(); ++index)
    sum += weights_[index] * kernel(direction, directions_[index]);
  return float(sum);
}

}  // namespace depthline::sculpt
