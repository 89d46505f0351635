#include "plot/strokes.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <set>

namespace depthline {
namespace {

/// The shares of the way from `a` to `b` between which the segment is in the frame and not hidden.
vec2 shownPart(const vec4& a, const vec4& b) {
  if (std::min(a.z, b.z) < 0) return {1, 0};
  vec2 part(0, 1);
  for (const vec2 room : {vec2(a.w, b.w), vec2(a.x, b.x), vec2(a.y, b.y), 1.F - vec2(a.x, b.x), 1.F - vec2(a.y, b.y)}) {
    if (room.x < 0 && room.y < 0) return {1, 0};
    if (room.x < 0) part.x = std::max(part.x, room.x / (room.x - room.y));
    if (room.y < 0) part.y = std::min(part.y, room.x / (room.x - room.y));
  }
  return part;
}

/// `run` has places and tones. A change of pen counts once the pen in hand has been wrong for `shortest`.
void shareAmongPens(const std::vector<vec3>& run, float shortest, std::vector<std::vector<Stroke>>& pens) {
  const auto penAt = [&](size_t i) { return std::lround((run[i].z + run[i + 1].z) / 2 * (pens.size() - 1)); };
  size_t first = 0;
  size_t lastRight = 0;
  float wrong = 0;
  auto pen = penAt(0);
  const auto endAt = [&](size_t last) {
    if (last > first) pens[pen].emplace_back(run.begin() + first, run.begin() + last + 1);
    first = last;
  };
  for (size_t i = 0; i + 1 < run.size(); ++i) {
    wrong += glm::distance(vec2(run[i]), vec2(run[i + 1]));
    if (penAt(i) != pen && wrong < shortest) continue;
    if (penAt(i) != pen) endAt(lastRight);
    pen = penAt(i);
    lastRight = i + 1;
    wrong = 0;
  }
  endAt(run.size() - 1);
}

float distanceToSegment(vec2 point, vec2 a, vec2 b) {
  const float share = glm::dot(point - a, b - a) / std::max(glm::dot(b - a, b - a), 1e-12F);
  return glm::distance(point, glm::mix(a, b, std::clamp(share, 0.F, 1.F)));
}

}  // namespace

void cutLine(std::span<const vec4> points, vec2 size, float shortest, std::vector<std::vector<Stroke>>& pens) {
  std::vector<vec3> run;
  const auto lift = [&] {
    if (run.size() > 1) shareAmongPens(run, shortest, pens);
    run.clear();
  };
  for (size_t i = 0; i + 1 < points.size(); ++i) {
    const auto at = [&](float share) { return vec3(glm::mix(points[i], points[i + 1], share)) * vec3(size, 1); };
    const vec2 part = shownPart(points[i], points[i + 1]);
    if (part.x > 0) lift();
    if (part.x >= part.y) continue;
    if (run.empty()) run.push_back(at(part.x));
    run.push_back(at(part.y));
    if (part.y < 1) lift();
  }
  lift();
}

/// Douglas and Peucker's method.
Stroke simplified(const Stroke& stroke, float tolerance) {
  Stroke kept{stroke[0]};
  size_t first = 0;
  for (std::vector<size_t> ends{stroke.size() - 1}; !ends.empty();) {
    std::optional<size_t> farthest;
    float most = tolerance;
    for (size_t i = first + 1; i < ends.back(); ++i) {
      if (const float away = distanceToSegment(stroke[i], stroke[first], stroke[ends.back()]); away > most) {
        most = away;
        farthest = i;
      }
    }
    if (farthest) {
      ends.push_back(*farthest);
    } else {
      first = ends.back();
      ends.pop_back();
      kept.push_back(stroke[first]);
    }
  }
  return kept;
}

std::vector<Stroke> orderedForTravel(std::vector<Stroke> strokes) {
  // Ends are sorted along a slant, since many share an x or a y. Twice a stroke's index stands for its first.
  const auto rank = [](vec2 place) { return glm::dot(place, vec2(0.6F, 0.8F)); };
  const auto placeOf = [&](size_t end) { return end % 2 == 0 ? strokes[end / 2].front() : strokes[end / 2].back(); };
  std::set<std::pair<float, size_t>> ends;
  for (size_t end = 0; end < 2 * strokes.size(); ++end) ends.emplace(rank(placeOf(end)), end);

  std::vector<Stroke> ordered;
  for (vec2 pen(0); !ends.empty(); pen = ordered.back().back()) {
    float least = std::numeric_limits<float>::infinity();
    size_t nearest = 0;
    const auto search = [&](auto end, auto last) {
      for (; end != last && std::abs(end->first - rank(pen)) < least; ++end) {
        if (const float away = glm::distance(pen, placeOf(end->second)); away < least) {
          least = away;
          nearest = end->second;
        }
      }
    };
    const auto middle = ends.lower_bound({rank(pen), 0});
    search(middle, ends.end());
    search(std::make_reverse_iterator(middle), ends.rend());

    for (const size_t end : {nearest, nearest ^ 1}) ends.erase({rank(placeOf(end)), end});
    ordered.push_back(std::move(strokes[nearest / 2]));
    if (nearest % 2 == 1) std::ranges::reverse(ordered.back());
  }
  return ordered;
}

}  // namespace depthline
