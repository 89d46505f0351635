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
      {111, {{0, -14}}},  // Crown
      {100, {{0, 41}, {38, -12}, {0, -60}}},
      {80, {{0, 68}, {28, 61}, {48, 39}, {59, 0}, {55, -44}, {0, -83}}},
      {55, {{0, 84}, {25, 80}, {46, 66}, {61, 41}, {70, 8}, {73, -25}, {60, -66}, {0, -95}}},
      {35, {{0, 89.5}, {25, 85.5}, {46, 73}, {61, 47}}},
      {19, {{0, 91}, {14, 89.5}, {30, 86}, {45, 77}, {56, 62}, {64, 41}, {71, 10}, {74, -25}, {60, -69}, {0, -99}}},
      {9, {{0, 88}, {18, 80}, {31, 80}, {45, 73.5}}},
      {0, {{0, 85}, {16, 75.5}, {31, 76}, {46, 69.5}, {56, 59}, {66, 37}, {71, 5}}},  // Eye sockets
      {-12, {{16, 80.5}, {31, 79.3}, {46, 73}, {58, 59.5}, {68, 34}}},
      {-27,
       {{0, 88}, {18, 85}, {32, 83}, {46, 76.5}, {58, 61}, {67.5, 33}, {70, 0}, {55, -55}, {0, -84}}},  // Cheekbones
      {-47, {{0, 94.5}, {11, 91.5}, {21, 86.5}, {33, 82}, {46, 71.5}, {58, 50}, {65, 20}}},
      {-68, {{0, 96.5}, {13, 93.5}, {26, 85.5}, {37, 77}, {48, 62}, {57, 39}, {61, 12}, {40, -25}, {0, -45}}},  // Mouth
      {-86, {{0, 92.5}, {13, 89.5}, {26, 80.5}, {38, 66}, {48.5, 45}, {53, 19}}},
      {-101, {{0, 93}, {13, 90.5}, {25, 81}, {34, 66}, {39, 45}, {0, 10}}},  // Chin
      {-112, {{0, 86.5}, {13, 83.5}, {22, 70}, {0, 44}}},
      {-116.5, {{0, 73}}},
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
