#include "head/features.hpp"

#include "head/forms.hpp"

namespace depthline::sculpt {
namespace {

/// From 0 at the inner corner to 1 at the outer.
float alongEye(float x) { return std::clamp((x - innerCanthus) / (outerCanthus - innerCanthus), 0.F, 1.F); }

float canthalLine(float x) { return glm::mix(-1.6F, 0.4F, alongEye(x)); }

/// The heights of the red of the lips, from where they meet. The upper one has the cupid's bow.
float upperRed(float x) { return curve(x, {{-3, 7.2}, {0, 6.6}, {3, 7.2}, {6, 7.7}, {12, 6.5}, {19, 3.7}, {26, 0.5}}); }
float lowerRed(float x) { return curve(x, {{-8, 9.8}, {0, 10.2}, {8, 9.8}, {15, 7.8}, {21, 4.3}, {26, 0.6}}); }

/// How far the lips stand out from the mass.
float lips(vec2 at) {
  const float above = at.y - lipLine(at.x);
  const float fullness = std::max(0.F, 1 - square(at.x / (mouthCorner + 1.5F)));
  const float red = above > 0 ? upperRed(at.x) : lowerRed(at.x);
  const float away = std::abs(above);
  const float roll = std::sqrt(1 - square(1 - std::min(away / red / (above > 0 ? 0.95F : 0.6F), 1.F)) + 0.02F);
  const float past = away - red;
  const float fall = above > 0 ? std::exp(-(std::hypot(past, 0.8F) + past) / 2 / 7) * ramp(24, 12, away)
                               : ramp(8, -6, past);
  const float height = (above > 0 ? 6.4F : 5.2F) * fullness * ramp(0, 0.35F, fullness);
  const float seam = -1.6F * ramp(mouthCorner + 5, mouthCorner - 2, at.x) * bell(away / 3.5F);
  return height * (roll - std::sqrt(0.02F)) * fall + seam;
}

float philtrum(vec2 at) {
  const float ridge = glm::mix(3.8F, 5.6F, ramp(-48, -62, at.y));
  return bell((at.y + 56) / 11) * (0.5F * bell((at.x - ridge) / 5) + 0.5F * bell((at.x + ridge) / 5) - 0.9F * bell(at.x / 5.5F));
}

/// Soft forms that are too small for the mass's landmarks.
float flesh(vec2 at) {
  const float fold = at.x - curve(-at.y, {{34, 16}, {44, 22}, {56, 28.5}, {70, 32.5}, {85, 33}});
  const float nasolabial = bell((at.y + 52) / 28) * (0.8F * bell((fold - 7) / 11) - 0.5F * bell(fold / 5));
  const float corner = -1.2F * bell(at, {mouthCorner + 0.5F, -68.3}, {6, 6});
  return nasolabial + corner;
}

float withLids(vec3 point, float skin) {
  const float lids = glm::distance(point, eyeCentre) - eyeRadius - glm::mix(1.5F, 2.6F, ramp(-4, 3, point.y));
  return blend(skin, lids, glm::mix(6.F, 2.F, ramp(-4, 4, point.y)));
}

float withNose(vec3 point, float skin) {
  const float down = -point.y;
  const float ridge = curve(down, {{-50, 50}, {-24, 84}, {-14, 89}, {-5, 90.5}, {4, 94}, {16, 101.5}, {28, 108.5}, {36, 110}, {50, 104}});
  const float round = curve(down, {{-20, 8}, {-4, 5.5}, {12, 5.5}, {24, 5.5}, {36, 7}});
  // A wedge with a rounded back, cut off underneath.
  const float wedge = (point.z - ridge + 2.6F * (std::hypot(point.x, 1.6F * round) - 1.6F * round)) /
                      std::hypot(1.1F, 2.6F * point.x / std::hypot(point.x, 1.6F * round));
  const float bridge = carve(wedge, point.y + 41 - 0.2F * (point.z - 100), 8);
  const float tip = ellipsoid(point - vec3(0, -34.5, 104), {9.5, 8.5, 9.5});
  const float columella = ellipsoid(pitched(point - vec3(0, -42, 101), 25), {3.8, 4, 10});
  const float wing = ellipsoid(yawed(point - vec3(10.8, -39, 92.5), 25), {6.8, 7, 10.5});
  const float nostril = ellipsoid(pitched(yawed(point - vec3(8, -45, 97.5), 30), 15), {3, 4, 6});
  float nose = blend(blend(bridge, tip, 4), columella, 4);
  nose = blend(skin, nose, glm::mix(5.F, 11.F, ramp(-42, -22, point.y)) * ramp(28, 14, point.y) + 0.01F);
  nose = blend(nose, wing, 3);
  return carve(nose, nostril, 3);
}

float neck(vec3 point) {
  const float down = -point.y;
  const float middle = curve(down, {{20, -12}, {70, -9}, {120, -14}, {180, -28}});
  const float width = curve(down, {{0, 40}, {50, 53}, {90, 51}, {130, 52}, {180, 62}});
  const float depth = curve(down, {{0, 50}, {50, 56}, {90, 54}, {130, 54}, {180, 60}});
  return ellipsoid({point.x, std::max(point.y, 0.F), point.z - middle}, {width, 40, depth});
}

}  // namespace

float upperLidLine(float x) {
  return canthalLine(x) + curve(alongEye(x), {{0, 0}, {0.15, 2.8}, {0.42, 5.1}, {0.7, 4.4}, {0.88, 2.4}, {1, 0}});
}

float lowerLidLine(float x) {
  return canthalLine(x) - curve(alongEye(x), {{0, 0}, {0.2, 2.1}, {0.55, 4.3}, {0.82, 3.2}, {1, 0}});
}

float lipLine(float x) {
  return curve(x, {{-6, -68.2}, {0, -68.9}, {6, -68.2}, {12, -68.2}, {20, -68.6}, {25.5, -68.2}, {30, -68.1}});
}

float skinDistance(vec3 point, float toMass) {
  float skin = toMass;
  if (point.z > 40) {
    skin -= lips(point) + philtrum(point) + flesh(point);
    skin = withNose(point, withLids(point, skin));
  }
  return blend(skin, neck(point), 12);
}

vec3 complexion(vec3 point) {
  if (point.z < 40) return vec3(1);
  const float above = point.y - lipLine(point.x);
  const float past = std::abs(above) - (above > 0 ? upperRed(point.x) : lowerRed(point.x));
  const float red = ramp(0.8F, -0.8F, past) * ramp(mouthCorner + 1, mouthCorner - 2, point.x);
  const float arch = curve(point.x, {{10, 14}, {25, 17}, {42, 18}, {56, 12}});
  const float brow = bell((point.y - arch) / 5) * ramp(8, 16, point.x) * ramp(58, 42, point.x);
  return glm::mix(glm::mix(vec3(1), vec3(0.85, 0.52, 0.56), red), vec3(0.3, 0.28, 0.28), brow);
}

}  // namespace depthline::sculpt
