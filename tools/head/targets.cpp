#include "head/targets.hpp"

#include <complex>

#include "head/features.hpp"
#include "head/forms.hpp"

// Targets that come in pairs are written for the left side.
namespace depthline::sculpt {
namespace {

constexpr vec3 still{0};
constexpr vec3 jawHinge{0, -22, -2};

bool isSoft(const Vertex& vertex) {
  return vertex.tissue == Tissue::skin || vertex.tissue == Tissue::upperLid || vertex.tissue == Tissue::lowerLid;
}

float aboveLips(vec3 point) { return point.y - lipLine(std::abs(point.x)); }

/// The height above the lip line, in mouth half-widths, of a sheet that is slit there and pulled open: it jumps across
/// the lips, by less towards their corners, and is smooth everywhere else.
float parting(const Vertex& vertex) {
  const std::complex<float> place(std::abs(vertex.position.x), std::abs(aboveLips(vertex.position)));
  const float elliptic = std::abs(std::sqrt(place * place - square(mouthCorner - 0.5F)).imag()) / mouthCorner;
  const float taper = 0.5F * ramp(45, mouthCorner, place.real()) * ramp(1.2F, 0, elliptic);
  return vertex.lip * elliptic * (1 - taper);
}

/// How much of the jaw's motion a vertex shares.
float jawShare(const Vertex& vertex) {
  if (!isSoft(vertex)) return vertex.tissue == Tissue::jaw || vertex.tissue == Tissue::tongue ? 1 : 0;
  const vec3 point = vertex.position;
  const float spread = 1.35F + 0.7F * ramp(25, 60, std::abs(point.x));
  const float throat = ramp(-5, 55, point.z + 0.55F * std::min(point.y + 95, 0.F));
  return ramp(spread, -spread, parting(vertex)) * throat;
}

/// 1 on the lips, fading to 0 at `reach` above and below them.
float nearLips(const Vertex& vertex, float reach) {
  const vec3 point = vertex.position;
  if (!isSoft(vertex)) return 0;
  return bell(aboveLips(point) / reach) * ramp(52, 20, std::abs(point.x)) * ramp(45, 72, point.z);
}

/// The share of one lip alone, which falls to 0 at the corners. `side` is as Vertex::lip.
float oneLip(const Vertex& vertex, float side, float reach) {
  return ramp(-0.15F, 0.95F, side * parting(vertex)) * nearLips(vertex, reach);
}

float around(const Vertex& vertex, vec3 centre, vec3 reach) {
  return isSoft(vertex) ? bell(vertex.position, centre, reach) : 0;
}

/// The shares of the two sides add up to 1.
float onLeft(const Vertex& vertex) { return ramp(-14, 14, vertex.position.x); }

/// Moves the corner of the mouth by `shift`. The lips stretch evenly and bend in an arc, and the cheek follows.
vec3 pullCorner(const Vertex& vertex, float reach, vec3 shift) {
  const vec3 point = vertex.position;
  if (!isSoft(vertex)) return still;
  const float stretch = 1.3F * onLeft(vertex) * std::tanh(point.x / mouthCorner);
  const float bend = 1.25F * ramp(0, 36, point.x);
  const float near =
      bell(aboveLips(point) / reach) * ramp(mouthCorner + reach, mouthCorner, point.x) * ramp(35, 72, point.z);
  return near * shift * vec3(stretch, bend, bend);
}

vec3 jawSwing(vec3 point) { return pitched(point - jawHinge, 16) + jawHinge - point + vec3(0, -4.5, 5); }

vec3 jawOpen(const Vertex& vertex) {
  const vec3 narrowing(-0.18F * vertex.position.x * nearLips(vertex, 30), 0, 0);
  // The lower lip stays upright as the jaw tips, and so keeps its light.
  const vec3 upright(0, 0, -0.45F * aboveLips(vertex.position) * oneLip(vertex, -1, 24));
  return jawShare(vertex) * jawSwing(vertex.position) + narrowing + upright;
}

vec3 mouthClose(const Vertex& vertex) {
  if (!isSoft(vertex)) return still;
  const float hold = bell(aboveLips(vertex.position) / (vertex.lip > 0 ? 26 : 44));
  const float near = hold * ramp(55, mouthCorner, std::abs(vertex.position.x)) * ramp(40, 72, vertex.position.z);
  // The lips overlap a little, so that no mix with other targets leaves a crack.
  return near * (0.3F - jawShare(vertex)) * jawSwing(vertex.position) -
         vec3(0, 0.4F * vertex.lip * oneLip(vertex, vertex.lip, 8), 0);
}

/// Draws the corners in by a share of the mouth's width, and pushes the lips out.
vec3 purse(const Vertex& vertex, float narrower, float forward) {
  const float x = vertex.position.x;
  return nearLips(vertex, 33) * vec3(-narrower * x, 0, forward * (1 + 0.25F * ramp(0, 25, std::abs(x))));
}

/// Thickens the lips by a share of their height.
vec3 swell(const Vertex& vertex, float share) {
  return {0, share * aboveLips(vertex.position) * nearLips(vertex, 22), 0};
}

vec3 mouthFunnel(const Vertex& vertex) {
  const vec3 flare = oneLip(vertex, 1, 26) * vec3(0, 4, 2.5) + oneLip(vertex, -1, 36) * vec3(0, -5, 3.5);
  return purse(vertex, 0.28F, 4.5F) + swell(vertex, 0.2F) + flare;
}

vec3 mouthPucker(const Vertex& vertex) { return purse(vertex, 0.36F, 7) + swell(vertex, 0.32F); }

vec3 mouthRoll(const Vertex& vertex, float side) {
  return oneLip(vertex, side, 23) * vec3(0, -0.45F * aboveLips(vertex.position) - 2.2F * side, side > 0 ? -3.5F : -6);
}

vec3 mouthSmile(const Vertex& vertex) {
  return pullCorner(vertex, 36, {6.5, 6.5, -6}) + around(vertex, {39, -34, 78}, {32, 30, 35}) * vec3(1.5, 3, 2.6) +
         onLeft(vertex) * nearLips(vertex, 22) * vec3(0, 1.6, -1);
}

vec3 mouthPress(const Vertex& vertex) {
  return onLeft(vertex) * nearLips(vertex, 20) * vec3(0, -0.35F * aboveLips(vertex.position), -1.4) +
         pullCorner(vertex, 22, {1.5, 0.5, -1});
}

vec3 tongueOut(const Vertex& vertex) {
  if (vertex.tissue != Tissue::tongue) return still;
  const float tip = ramp(20, 70, vertex.position.z);
  return {0, 10 * ramp(20, 60, vertex.position.z), 36 * tip};
}

/// Slides a lid over the eyeball, so that its edge crosses `share` of the opening.
vec3 closeLid(const Vertex& vertex, Tissue lid, float share) {
  const vec3 point = vertex.position;
  if (vertex.tissue != lid || point.z < 50 || point.x < innerCanthus || point.x > outerCanthus) return still;
  const bool upper = lid == Tissue::upperLid;
  const float top = upperLidLine(point.x), bottom = lowerLidLine(point.x);
  const float past = std::max(0.F, upper ? point.y - top : bottom - point.y);
  const float move = (upper ? -share : share) * (top - bottom) * ramp(upper ? 10 : 12, 0, past);
  // The skin follows the ball's curve, but only as far as it lies on the ball.
  const auto bulge = [&](float y) { return -square(y) / (2 * eyeRadius); };
  return {0, move, (bulge(point.y + move) - bulge(point.y)) * ramp(7, 0, past)};
}

vec3 closeLids(const Vertex& vertex, float upper, float lower) {
  return closeLid(vertex, Tissue::upperLid, upper) + closeLid(vertex, Tissue::lowerLid, lower);
}

vec3 look(const Vertex& vertex, float down, float outward) {
  if (vertex.tissue != Tissue::eyeball) return closeLids(vertex, down / 70, -down / 200);
  const vec3 offset = vertex.position - eyeCentre;
  return vertex.position.x > 0 ? yawed(pitched(offset, down), outward) - offset : still;
}

/// Moves the skin of the forehead, and leaves the lids' edges where they are.
vec3 brow(const Vertex& vertex, float x, float reach, vec3 shift) {
  const vec3 point = vertex.position;
  if (!isSoft(vertex)) return still;
  return shift * bell((point.x - x) / reach) * ramp(3, 19, point.y) * ramp(58, 18, point.y) * ramp(35, 60, point.z);
}

Target mirrored(const std::string& name, const Target& left) {
  return {name, [shift = left.shift](Vertex vertex) {
            vertex.position.x = -vertex.position.x;
            return shift(vertex) * vec3(-1, 1, 1);
          }};
}

}  // namespace

std::vector<Target> arkitTargets() {
  using V = const Vertex&;
  std::vector<Target> targets{
      {"jawOpen", jawOpen},
      {"jawForward", [](V v) { return jawShare(v) * vec3(0, 0, 8); }},
      {"mouthClose", mouthClose},
      {"mouthFunnel", mouthFunnel},
      {"mouthPucker", mouthPucker},
      {"mouthRollLower", [](V v) { return mouthRoll(v, -1); }},
      {"mouthRollUpper", [](V v) { return mouthRoll(v, 1); }},
      {"mouthShrugLower",
       [](V v) { return nearLips(v, v.lip > 0 ? 22 : 45) * bell(v.position.x / 42) * vec3(0, 6, 3.5); }},
      {"mouthShrugUpper", [](V v) { return oneLip(v, 1, 24) * vec3(0, 4, 1.4); }},
      {"tongueOut", tongueOut},
      {"browInnerUp",
       [](V v) {
         return brow(v, 15, 27, {0, 6, 0}) + brow(v, -15, 27, {0, 6, 0});
       }},
      {"cheekPuff",
       [](V v) {
         return around(v, {42, -64, 68}, {38, 38, 44}) * vec3(7, 0, 5) +
                around(v, {-42, -64, 68}, {38, 38, 44}) * vec3(-7, 0, 5) + purse(v, 0.08F, 1.5F);
       }},
  };
  const std::vector<Target> pairs{
      {"jaw", [](V v) { return jawShare(v) * vec3(8, 0, 0); }},
      {"mouth", [](V v) { return nearLips(v, 30) * vec3(11, 1, -0.2F * v.position.x); }},
      {"mouthSmile", mouthSmile},
      {"mouthFrown",
       [](V v) {
         return pullCorner(v, 26, {1.5, -5, -1.5});
       }},
      {"mouthDimple",
       [](V v) {
         return pullCorner(v, 24, {3.5, 1.5, -5.5});
       }},
      {"mouthStretch",
       [](V v) {
         return pullCorner(v, 32, {7, -2.5, -5}) + onLeft(v) * oneLip(v, -1, 26) * vec3(0, -1.5, -0.6);
       }},
      {"mouthPress", mouthPress},
      {"mouthLowerDown", [](V v) { return onLeft(v) * oneLip(v, -1, 32) * vec3(0.5, -5, 0.6); }},
      {"mouthUpperUp", [](V v) { return onLeft(v) * oneLip(v, 1, 28) * vec3(0.5, 6.5, 0.6); }},
      {"eyeBlink", [](V v) { return closeLids(v, 0.86F, 0.17F); }},
      {"eyeSquint", [](V v) { return closeLids(v, 0.1F, 0.3F); }},
      {"eyeWide", [](V v) { return closeLids(v, -0.26F, -0.07F); }},
      {"eyeLookUp", [](V v) { return look(v, -18, 0); }},
      {"eyeLookDown", [](V v) { return look(v, 22, 0); }},
      {"eyeLookIn", [](V v) { return look(v, 0, -25); }},
      {"eyeLookOut", [](V v) { return look(v, 0, 25); }},
      {"browDown",
       [](V v) {
         return brow(v, 22, 36, {-2, -4.5, 1});
       }},
      {"browOuterUp",
       [](V v) {
         return brow(v, 43, 30, {0, 6, 0});
       }},
      {"cheekSquint",
       [](V v) {
         return around(v, {41, -24, 75}, {28, 22, 32}) * vec3(0, 4.5, 2.2) + closeLids(v, 0, 0.14F);
       }},
      {"noseSneer",
       [](V v) {
         return around(v, {16, -35, 90}, {23, 32, 32}) * vec3(0.6, 6, 0.8) + brow(v, 12, 20, {0, -1.5, 0.5});
       }},
  };
  for (const Target& pair : pairs) {
    targets.push_back({pair.name + "Left", pair.shift});
    targets.push_back(mirrored(pair.name + "Right", pair));
  }
  return targets;
}

}  // namespace depthline::sculpt
