#include "media/palette.hpp"

#include <algorithm>

namespace depthline {
namespace {

uint32_t keyOf(const uint8_t* rgb) { return rgb[0] >> 1 << 14 | rgb[1] >> 1 << 7 | rgb[2] >> 1; }

float squaredDistance(vec3 first, vec3 second) { return glm::dot(first - second, first - second); }

}  // namespace

/// Cells that share an entry. Each weighs as the root of its count, so that a plain background does not outweigh
/// the few pixels of a highlight.
struct Palette::Box {
  std::span<Cell> cells;
  vec3 mean{0};
  vec3 spread{0};

  explicit Box(std::span<Cell> members) : cells(members) {
    glm::dvec4 sum{0};
    for (const Cell& cell : cells) sum += glm::dvec4(cell.mean, 1) * std::sqrt(cell.count);
    mean = sum / sum.w;
    for (const Cell& cell : cells) {
      spread += (cell.mean - mean) * (cell.mean - mean) * std::sqrt(static_cast<float>(cell.count));
    }
  }

  float error() const { return cells.size() > 1 ? spread.x + spread.y + spread.z : -1; }

  /// Cuts across the widest axis, and returns the other half.
  Box split() {
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : 1 + static_cast<int>(spread.z > spread.y);
    const auto upper =
        std::partition(cells.begin(), cells.end(), [&](const Cell& cell) { return cell.mean[axis] < mean[axis]; });
    const size_t kept = std::clamp<size_t>(upper - cells.begin(), 1, cells.size() - 1);
    const Box other(cells.subspan(kept));
    *this = Box(cells.first(kept));
    return other;
  }
};

void Palette::index(const Picture& picture, uint8_t* indices, size_t stride) {
  count(picture);
  const auto fitsBadly = [&](const Misfit& misfit) {
    return misfit.mean > 1.5 * fitted_.mean + 0.25 || misfit.worst > 4 * fitted_.worst + 4;
  };
  if (colors_.empty() || fitsBadly(match())) fit();
  for (int y = 0; y < picture.height; ++y, indices += stride) {
    const uint8_t* rgb = &picture.bytes[y * picture.stride];
    for (int x = 0; x < picture.width; ++x, rgb += 3) indices[x] = nearest_[keyOf(rgb)];
  }
}

std::array<uint32_t, Palette::size> Palette::entries() const {
  std::array<uint32_t, size> packed{};
  for (size_t i = 0; i < size; ++i) {
    const glm::uvec3 color = colors_[std::min(i, colors_.size() - 1)];
    packed[i] = 0xff000000 | color.r << 16 | color.g << 8 | color.b;
  }
  return packed;
}

void Palette::count(const Picture& picture) {
  cells_.clear();
  for (int y = 0; y < picture.height; ++y) {
    const uint8_t* rgb = &picture.bytes[y * picture.stride];
    for (int x = 0; x < picture.width; ++x, rgb += 3) {
      uint32_t& place = places_[keyOf(rgb)];
      if (place == 0) {
        cells_.push_back({keyOf(rgb)});
        place = cells_.size();
      }
      Cell& cell = cells_[place - 1];
      ++cell.count;
      for (int i = 0; i < 3; ++i) cell.lowBits[i] += rgb[i] & 1;
    }
  }
  for (Cell& cell : cells_) {
    places_[cell.key] = 0;
    cell.mean = 2.F * vec3(cell.key >> 14, cell.key >> 7 & 127, cell.key & 127) +
                vec3(cell.lowBits[0], cell.lowBits[1], cell.lowBits[2]) / static_cast<float>(cell.count);
  }
}

Palette::Misfit Palette::match() {
  Misfit misfit;
  double pixels = 0;
  for (const Cell& cell : cells_) {
    const auto distanceTo = [&](vec3 color) { return squaredDistance(color, cell.mean); };
    int16_t& entry = nearest_[cell.key];
    if (entry < 0) entry = static_cast<int16_t>(std::ranges::min_element(colors_, {}, distanceTo) - colors_.begin());
    const float distance = distanceTo(colors_[entry]);
    misfit = {misfit.mean + static_cast<double>(distance) * cell.count, std::max(misfit.worst, distance)};
    pixels += cell.count;
  }
  misfit.mean /= pixels;
  return misfit;
}

void Palette::fit() {
  std::vector<Box> boxes{Box(cells_)};
  while (boxes.size() < std::min(size, cells_.size())) {
    boxes.push_back(std::ranges::max_element(boxes, {}, &Box::error)->split());
  }
  colors_.clear();
  for (const Box& box : boxes) colors_.push_back(glm::round(box.mean));
  nearest_.assign(keys, -1);
  fitted_ = match();
}

}  // namespace depthline
