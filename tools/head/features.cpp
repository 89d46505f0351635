#include "head/features.hpp"

#include "head/forms.hpp"

namespace depthline::sculpt {
namespace {

/// From 0 at the inner corner to 1 at the outer.
float alongEye(float x) { return std::clamp((x - innerCanthus) / (outerCanthus - innerCanthus), 0.F, 1.F); }

float canthalLine(float x) { return glm::mix(-1.6F, 0.4F, alongEye(x)); }

/// The heights of the red of the lips, from where they meet. The upper one has the cupid's bow.
float upperRed(float x) {
  return curve(x, {{-3, 8}, {0, 7}, {3, 8}, {6, 8.9}, {12, 7.6}, {19, 4.8}, {26, 1.6}, {32, 1.2}});
}
float lowerRed(float x) {
  return curve(x, {{-8, 10.5}, {0, 10.8}, {8, 10.5}, {15, 8.8}, {21, 5.6}, {26, 3}, {32, 2.4}});
}

float philtrum(vec2 at) {
  const float ridge = glm::mix(4.F, 6.F, ramp(-48, -62, at.y));
  const float ridges = bell((at.x - ridge) / 6) + bell((at.x + ridge) / 6);
  return bell((at.y + 56) / 11) * (0.15F * ridges - 0.45F * bell(at.x / 6.5F));
}

/// Soft forms that are too small for the mass's landmarks.
float flesh(vec2 at) {
  const float fold = at.x - curve(-at.y, {{34, 16}, {44, 22}, {56, 28.5}, {70, 33}, {85, 34}});
  const float nasolabial = bell((at.y + 47) / 26) * (0.9F * bell((fold - 8) / 15) - 0.35F * bell(fold / 8));
  const float corner = -1.1F * bell(at, {mouthCorner + 0.5F, -67.5}, {8, 8});
  const float sulcus = -1.9F * bell(at.x / 28) * bell((at.y + 86 + square(at.x) / 90) / 11);
  const float chin = 2.4F * bell(at, {0, -100}, {30, 18});
  const float arch = curve(at.x, {{0, 15}, {12, 16}, {25, 19.5}, {40, 21}, {52, 16}, {60, 9}});
  const float brow = 2.4F * bell((at.y - arch) / 13) * ramp(-4, 22, std::hypot(at.x, 5.F)) * ramp(62, 42, at.x);
  const float hood = 1.6F * bell((at.x - 40) / 21) * bell((at.y - 12 + square(at.x - 31) / 65) / 9);
  const float cheek = 1.8F * bell(at, {41, -28}, {28, 25}) - 0.6F * bell(at, {52, -54}, {22, 28});
  return cheek + nasolabial + corner + sulcus + chin + brow + hood;
}

float withLids(vec3 point, float skin) {
  const float lids = glm::distance(point, eyeCentre) - eyeRadius - glm::mix(0.4F, 2.8F, ramp(-4, 3, point.y));
  return blend(skin, lids, glm::mix(8.F, 2.F, ramp(-4, 4, point.y)));
}

/// The nose's back and sides: a wedge with a rounded edge, cut off underneath.
float noseWedge(vec3 point) {
  const float down = -point.y;
  const float ridge = curve(
      down, {{-40, 70}, {-24, 85}, {-14, 88.5}, {-5, 89.6}, {4, 93}, {16, 99.8}, {28, 107}, {36, 110}, {50, 108}});
  const float blunt = curve(down, {{-24, 24}, {-4, 15}, {10, 14}, {22, 12.5}, {34, 14}, {50, 11}});
  const float side = std::hypot(point.x, blunt);
  const float steep = 3.2F;
  const float wedge = (point.z - ridge + steep * (side - blunt)) / std::hypot(1.1F, steep * point.x / side);
  const float base = -44.5F + 0.3F * (point.z - 100) + 0.2F * point.x;
  return carve(wedge, point.y - base, 10);
}

float withNose(vec3 point, float skin) {
  if (point.y > 35) return skin;
  const float tip = ellipsoid(point - vec3(0, -34.2, 101.6), {9.3, 8.2, 10});
  const float columella = ellipsoid(pitched(point - vec3(0, -41.8, 99.5), 18), {4.2, 3.6, 10});
  const float wing = ellipsoid(pitched(yawed(point - vec3(10.5, -39, 92.8), 24), 8), {6.4, 6.6, 11});
  const float nostril = ellipsoid(pitched(yawed(point - vec3(7.9, -43.4, 97.7), 32), 12), {3.6, 3.8, 7.5});
  const float nose = blend(blend(blend(noseWedge(point), tip, 5), columella, 3), wing, 4.2F);
  return carve(blend(skin, nose, glm::mix(3.F, 13.F, ramp(-36, -16, point.y))), nostril, 2.5F);
}

float neck(vec3 point) {
  const float down = -point.y;
  const float middle = curve(down, {{20, -14}, {70, -12}, {120, -22}, {200, -36}});
  const float width = curve(down, {{0, 40}, {50, 50}, {90, 48}, {130, 47}, {165, 50}, {200, 58}});
  const float depth = curve(down, {{0, 50}, {50, 56}, {90, 54}, {130, 54}, {200, 59}});
  return ellipsoid({point.x, std::max(point.y, 0.F), point.z - middle}, {width, 40, depth});
}

}  // namespace

float upperLidLine(float x) {
  return canthalLine(x) + curve(alongEye(x), {{0, 0}, {0.15, 3.2}, {0.42, 5.4}, {0.7, 4.8}, {0.88, 2.6}, {1, 0}});
}

float lowerLidLine(float x) {
  return canthalLine(x) - curve(alongEye(x), {{0, 0}, {0.2, 2.3}, {0.55, 4.5}, {0.82, 3.5}, {1, 0}});
}

float lipLine(float x) {
  return curve(x, {{-7, -68.1}, {0, -68.8}, {7, -68.1}, {13, -68.3}, {19, -68.2}, {25.5, -67.2}, {30, -66.9}});
}

float lipRelief(vec3 at) {
  if (at.z < 40) return 0;
  const float above = at.y - lipLine(at.x);
  const float away = std::abs(above);
  const float red = above > 0 ? upperRed(at.x) : lowerRed(at.x);
  // 1 is the edge of the red; the skin beyond it shrinks less.
  const float out = away < red ? away / red : 1 + (away - red) / glm::mix(red, 9.F, 0.6F);
  // The profiles are drawn for the middle, and shrink to the corners.
  const float upper = curve(
      out,
      {{0, 0}, {0.12, 1.9}, {0.4, 4}, {0.72, 5.2}, {0.98, 5.5}, {1.25, 4.3}, {1.8, 2.4}, {2.6, 0.6}, {3.2, 0}, {4, 0}});
  const float lower = curve(out, {{0, 0},
                                  {0.1, 1.2},
                                  {0.35, 3.5},
                                  {0.62, 5.3},
                                  {0.88, 6.1},
                                  {1.08, 5},
                                  {1.3, 2.5},
                                  {1.65, 0.6},
                                  {2.1, 0},
                                  {3, 0}});
  const float fullness =
      curve(at.x, {{-8, 0.95}, {0, 1}, {8, 0.95}, {16, 0.66}, {22, 0.27}, {27, 0.04}, {31, 0}, {36, 0}});
  const float seam = -2.6F * ramp(mouthCorner + 3, mouthCorner - 3, at.x) * std::exp(-away / 1.8F);
  return fullness * (above > 0 ? upper : lower) + seam;
}

float skinDistance(vec3 point, float toMass) {
  float skin = toMass;
  if (point.z > 40) {
    skin -= (philtrum(point) + flesh(point)) * ramp(40, 60, point.z);
    skin = withNose(point, withLids(point, skin));
  }
  return blend(skin, neck(point), glm::mix(20.F, 38.F, ramp(-80, -120, point.y)));
}

vec3 complexion(vec3 point) {
  if (point.z < 40) return vec3(1);
  const float above = point.y - lipLine(point.x);
  const float past = std::abs(above) - (above > 0 ? upperRed(point.x) : lowerRed(point.x));
  const float red = ramp(0.8F, -0.8F, past) * ramp(mouthCorner + 1, mouthCorner - 2, point.x);
  const float arch = curve(point.x, {{10, 15.5}, {25, 19}, {42, 20}, {56, 14}});
  const float brow = bell((point.y - arch) / 5) * ramp(8, 16, point.x) * ramp(58, 42, point.x);
  return glm::mix(glm::mix(vec3(1), vec3(0.85, 0.52, 0.56), red), vec3(0.3, 0.28, 0.28), brow);
}

}  // namespace depthline::sculpt
