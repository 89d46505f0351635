#include "head/organs.hpp"

#include <array>

#include "head/features.hpp"
#include "head/forms.hpp"

namespace depthline::sculpt {
namespace {

/// A point of the middle of the upper dental arch, as (x, z), `along` millimetres or so from the front.
vec2 arch(float along) {
  return {curve(along, {{0, 0}, {8.5, 8.3}, {15, 13.8}, {23, 18.5}, {37, 23}, {54, 26}}),
          curve(along, {{-8.5, 87.3}, {0, 88.5}, {8.5, 87.3}, {15, 84}, {23, 77.5}, {37, 64.5}, {54, 48}})};
}

/// A row of teeth whose edges are at height `bite`. `root` is 1 if their roots are above and -1 if below.
void addTeeth(Piece& piece, Tissue tissue, float bite, float root, float inset, std::initializer_list<float> widths) {
  float start = 0;
  for (const float width : widths) {
    piece.patch(4, 5, [&](float u, float v) {
      const float across = -std::cos(pi * u);
      const float along = start + width * (0.5F + 0.5F * across);
      const vec2 outward = turned(glm::normalize(arch(along + 0.5F) - arch(along)), 90);
      const float round = root > 0 ? v : 1 - v;  // From the gum, over the edge, to the back
      const float height = curve(round, {{0, 14}, {0.2, 9}, {0.4, 3}, {0.6, 0.3}, {0.8, 0}, {1, 9}});
      const float out = curve(round, {{0, -1.5}, {0.2, 0.3}, {0.4, 3.2}, {0.6, 4.2}, {0.8, 1.2F - start / 7}, {1, -7}});
      const float gap = square(square(across));
      const vec2 place = arch(along) + outward * (out - inset - 0.4F * gap);
      const vec3 tint = height > 10 ? vec3(0.6, 0.2, 0.22) : vec3(1 - 0.3F * gap);
      return Vertex{{place.x, bite + root * (height + 0.2F * gap) + along * 0.02F, place.y}, tissue, root, tint};
    });
    start += width;
  }
}

}  // namespace

Piece sculptEyes() {
  Piece piece{"Eyes", {0.85, 0.83, 0.8}, 0.15F};
  struct Ring {
    float radius;  ///< From the line of sight
    float sunk;
    vec3 tint;
  };
  const vec3 pupil(0.005), iris(0.16, 0.1, 0.05), white(1);
  const std::vector<Ring> rings{{0, 5.2, pupil}, {2, 5.2, pupil}, {2.5, 5, iris}, {4.4, 4.4, iris},
                                {5.1, 2, iris},  {5.6, 0, white}, {8, 0, white},  {10.5, 0, white},
                                {13, 0, white},  {16, 0, white},  {19, 0, white}, {25, 0, white}};
  const int last = int(rings.size()) - 1;
  piece.patch(20, last, [&](float u, float v) {
    const Ring& ring = rings[std::lround(v * last)];
    const vec2 side = turned({0, eyeRadius}, glm::degrees(ring.radius / eyeRadius));
    const vec2 flat = turned({side.x, 0}, 360 * u);
    // The floor of the iris faces down, so that light from above leaves it dark.
    const float sunk = ring.sunk * (1 - 0.18F * flat.y);
    return Vertex{eyeCentre + vec3(flat, side.y - sunk), Tissue::eyeball, 0, ring.tint};
  });
  piece.mirror();
  return piece;
}

Piece sculptEars() {
  Piece piece{"Ears", {0.72, 0.43, 0.33}, 0.55F};
  // Rings around the ear's canal run out to the rim and back behind it. Angles start at the front and go over the top.
  piece.patch(22, 14, [](float u, float v) {
    const float angle = 360 * (1 - u);
    const float outline = curve(angle, {{-40, 15},
                                        {0, 10},
                                        {45, 17},
                                        {80, 30},
                                        {110, 35},
                                        {145, 28},
                                        {185, 20},
                                        {230, 19},
                                        {270, 25},
                                        {295, 24},
                                        {320, 15},
                                        {360, 10},
                                        {405, 17}});
    const float step = 14 * v;
    const float reach =
        curve(step, {{0, 0}, {2, 0.34}, {4, 0.55}, {6, 0.76}, {8, 0.88}, {10, 1}, {11, 0.98}, {14, 0.55}});
    const float folds = curve(
        step,
        {{0, -2.2}, {2, -1.8}, {4, 2}, {5, 2}, {6, 0.3}, {7, 1}, {8, 3.6}, {9, 3.8}, {10, 2}, {11, -1}, {14, -14}});
    const float lobe = bell((angle - 280) / 60) * ramp(3, 5, step) * ramp(10, 8, step);
    const vec2 flat = turned({outline * reach, 0}, angle);
    const float out = glm::mix(folds, 2.5F, lobe) + 0.36F * (8 - flat.x) + 0.1F * flat.y;
    return Vertex{{70 + out, flat.y - 19, flat.x - 12}, Tissue::skull};
  });
  piece.mirror();
  return piece;
}

Piece sculptMouth(const std::vector<Vertex>& lipEdge) {
  Piece piece{"Mouth", {0.55, 0.2, 0.18}, 0.35F};
  struct Ring {
    float back, apart, wider, toThroat, light;
  };
  const std::array<Ring, 7> rings{{{0, 0, 1, 0, 1},
                                   {2, 0.5, 1, 0, 0.9},
                                   {3.5, 2.5, 1.05, 0, 0.6},
                                   {5.5, 11, 1.1, 0, 0.3},
                                   {8, 17, 1.3, 0.3, 0.1},
                                   {8, 17, 1.2, 0.8, 0.03},
                                   {8, 0, 0.7, 1, 0.01}}};
  Grid grid;
  for (const Ring& ring : rings) {
    grid.emplace_back();
    for (Vertex vertex : lipEdge) {
      vec3& point = vertex.position;
      const float apart = vertex.lip * ring.apart * std::sqrt(std::max(0.F, 1 - square(point.x / mouthCorner)));
      point = {point.x * ring.wider, point.y + apart, glm::mix(point.z - ring.back, 15.F, ring.toThroat)};
      vertex.tint = vec3(ring.light);
      if (ring.toThroat == 1) vertex.tissue = Tissue::skull;
      grid.back().push_back(piece.add(vertex));
    }
  }
  piece.cover(grid);
  piece.mirror();
  return piece;
}

Piece sculptTeeth() {
  Piece piece{"Teeth", {0.85, 0.82, 0.72}, 0.25F};
  addTeeth(piece, Tissue::skull, -73, 1, 1.6F, {8.5, 6.5, 7.5, 7, 7, 10});
  addTeeth(piece, Tissue::jaw, -71.8F, -1, 5.4F, {5.8, 6.2, 7.5, 7.5});
  piece.mirror();
  return piece;
}

Piece sculptTongue() {
  Piece piece{"Tongue", {0.5, 0.14, 0.14}, 0.35F};
  piece.patch(10, 12, [](float u, float v) {
    const float girth = std::pow(std::max(0.F, std::sin(pi * v)), 0.7F);
    const float x = 18 * girth * std::sin(pi * u);
    const float groove = 1.2F * girth * bell(x / 8);
    const vec3 point(x, -77.5F - 5.5F * girth * std::cos(pi * u) - groove, 51 + 28 * std::cos(pi * v));
    return Vertex{point, Tissue::tongue, -1, vec3(ramp(15, 75, point.z))};
  });
  piece.mirror();
  return piece;
}

}  // namespace depthline::sculpt
