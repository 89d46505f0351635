#include "head/skin.hpp"

#include <map>

#include "head/features.hpp"
#include "head/forms.hpp"
#include "head/mass.hpp"

// The skin is a globe around the origin. Its columns are meridians, and its rows are parallels that bend to follow the
// edges of the lids and the lips. Angles are in degrees.
namespace depthline::sculpt {
namespace {

constexpr float neckEnd = -195;

/// The rows that end the three bands of the globe: above the eyes, from there to the mouth, and below it.
constexpr int browRows = 44, cheekRows = 52, chinRows = 40;

vec3 skinAt(const Mass& mass, float longitude, float latitude) {
  const vec3 direction = yawed(pitched({0, 0, 1}, -latitude), longitude);
  const float radius = mass.radius(direction);
  const auto outside = [&](float reach) { return skinDistance(direction * reach, reach - radius) > 0; };
  float inner = radius - 8;
  while (inner < 250 && !outside(inner + 1)) inner += 1;
  float outer = inner + 1;
  for (int step = 0; step < 14; ++step) {
    const float middle = (inner + outer) / 2;
    (outside(middle) ? outer : inner) = middle;
  }
  return direction * inner + vec3(0, 0, lipRelief(direction * inner));
}

/// Where a meridian crosses the line y = height(x).
template <class Height>
float latitudeOf(const Mass& mass, float longitude, const Height& height) {
  float low = -88, high = 20;
  for (int step = 0; step < 22; ++step) {
    const float middle = (low + high) / 2;
    const vec3 point = skinAt(mass, longitude, middle);
    (point.y > height(point.x) ? high : low) = middle;
  }
  return low;
}

/// `count` + 1 angles from `from` to `to`, whose gaps are in proportion to `gaps`, a curve over 0 to 1.
std::vector<float> spaced(float from, float to, int count, std::initializer_list<vec2> gaps) {
  std::vector<float> angles{0};
  for (int step = 0; step < count; ++step) angles.push_back(angles.back() + curve((step + 0.5F) / count, gaps));
  const float total = angles.back();
  for (float& angle : angles) angle = glm::mix(from, to, angle / total);
  return angles;
}

struct Meridian {
  std::vector<vec3> points;  ///< The three bands in turn, each with both its ends
  bool crossesEye = false;
  bool crossesMouth = false;
};

constexpr int upperLidRow = browRows, lowerLidRow = upperLidRow + 1;
constexpr int upperLipRow = lowerLidRow + cheekRows, lowerLipRow = upperLipRow + 1;
constexpr int rows = lowerLipRow + chinRows + 1;

Meridian meridianAt(const Mass& mass, float longitude) {
  const float upperLid = latitudeOf(mass, longitude, upperLidLine);
  const float lowerLid = latitudeOf(mass, longitude, lowerLidLine);
  const float lips = latitudeOf(mass, longitude, lipLine);
  const float end = latitudeOf(mass, longitude, [](float) { return neckEnd; });
  Meridian meridian;
  for (const auto& band :
       {spaced(90, upperLid, browRows, {{0, 4.2}, {0.3, 2.1}, {0.55, 1.3}, {0.8, 0.6}, {1, 0.45}}),
        spaced(lowerLid, lips, cheekRows, {{0, 0.8}, {0.2, 1.5}, {0.5, 0.8}, {0.8, 0.8}, {1, 0.55}}),
        spaced(lips, end, chinRows, {{0, 0.4}, {0.2, 0.6}, {0.5, 1}, {0.7, 1.5}, {0.85, 1.1}, {1, 0.4}})}) {
    for (const float latitude : band) meridian.points.push_back(skinAt(mass, longitude, latitude));
  }
  meridian.crossesEye = longitude < 60 && upperLid - lowerLid > 0.05F;
  meridian.crossesMouth = longitude < 60 && meridian.points[upperLipRow].x < mouthCorner;
  return meridian;
}

/// The row and column whose vertex stands in for this one. It closes the slits beyond their corners, and thins the
/// grid away from the features.
std::pair<int, int> standIn(int row, int column, const Meridian& meridian, float longitude) {
  if (row == 0) return {0, 0};
  if (row == lowerLidRow && !meridian.crossesEye) row = upperLidRow;
  if (row == lowerLipRow && !meridian.crossesMouth) row = upperLipRow;
  const int stride = longitude > 100 ? 4 : longitude > 42 ? 2 : 1;
  if (stride > 1 && row > 12 && row < rows - 1) row -= row % stride;
  if (longitude < 42 && (row < 10 || row > rows - 18)) column -= column % 2;
  return {row, column};
}

Vertex vertexAt(vec3 point, int row) {
  const Tissue tissue = row <= upperLidRow ? Tissue::upperLid : row < upperLipRow ? Tissue::lowerLid : Tissue::skin;
  return {point, tissue, row <= upperLipRow ? 1.F : -1.F, complexion(point)};
}

/// Gives the lids their thickness, by joining their edge to the eyeball.
void addLidRims(Piece& piece, const std::vector<uint32_t>& edge) {
  Grid rim{edge, {}};
  for (const uint32_t index : edge) {
    Vertex inner = piece.vertices[index];
    inner.position = eyeCentre + (eyeRadius - 1.5F) * glm::normalize(inner.position - eyeCentre);
    inner.tint = {0.8, 0.5, 0.5};
    rim[1].push_back(piece.add(inner));
  }
  piece.cover(rim);
}

/// The vertices around a slit below `row`: along the top, then back along the bottom.
std::vector<uint32_t> edgeOf(const Grid& grid, int row) {
  std::vector<uint32_t> top, bottom;
  const auto open = [&](size_t column) {
    return column < grid[row].size() && grid[row][column] != grid[row + 1][column];
  };
  for (size_t column = 0; column < grid[row].size(); ++column) {
    if (open(column - 1) || open(column) || open(column + 1)) top.push_back(grid[row][column]);
    if (open(column) || open(column + 1)) bottom.push_back(grid[row + 1][column]);
  }
  top.insert(top.end(), bottom.rbegin(), bottom.rend());
  return top;
}

}  // namespace

Skin sculptSkin() {
  const Mass mass;
  Piece piece{"Skin", {0.72, 0.46, 0.35}, 0.55F};
  Grid grid(rows);
  std::map<std::pair<int, int>, uint32_t> made;
  const auto longitudes = spaced(0, 180, 65, {{0, 0.68}, {0.25, 0.7}, {0.5, 0.95}, {0.65, 2}, {0.82, 4.3}, {1, 6.5}});
  for (int column = 0; column < int(longitudes.size()); ++column) {
    const Meridian meridian = meridianAt(mass, longitudes[column]);
    for (int row = 0; row < rows; ++row) {
      const auto place = standIn(row, column, meridian, longitudes[column]);
      if (!made.contains(place)) made[place] = piece.add(vertexAt(meridian.points[place.first], place.first));
      grid[row].push_back(made[place]);
    }
  }
  grid.emplace_back(longitudes.size(), piece.add({{0, neckEnd, -30}, Tissue::skull}));
  piece.cover({grid.begin(), grid.begin() + lowerLidRow});
  piece.cover({grid.begin() + lowerLidRow, grid.begin() + lowerLipRow});
  piece.cover({grid.begin() + lowerLipRow, grid.end()});
  addLidRims(piece, edgeOf(grid, upperLidRow));

  std::vector<Vertex> lipEdge;
  for (const uint32_t index : edgeOf(grid, upperLipRow)) lipEdge.push_back(piece.vertices[index]);
  piece.mirror();
  return {piece, lipEdge};
}

}  // namespace depthline::sculpt
