#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "core/time.hpp"
#include "scene/animation.hpp"
#include "scene/parameter.hpp"

namespace depthline {

/// The height at which a scene's sizes in pixels apply as they stand.
constexpr float nominalHeight = 1080;

/// A checked value of a scene with its defaults filled in, or a tree of them.
struct Setting {
  const Parameter* parameter = nullptr;  ///< The form that the value took. Null if the key is absent.
  std::string key;
  glm::dvec4 numbers{0};  ///< A flag as 0 or 1, a choice's index, a rate's two terms, or the components
  std::string text;       ///< Text, a choice, an absolute path, or a variant's type
  std::vector<Setting> items;
  std::shared_ptr<const MovingValue> moving;  ///< If it is animated; `numbers` is then its value at the start

  explicit operator bool() const { return parameter != nullptr; }
  bool is(Kind kind) const { return parameter != nullptr && parameter->kind == kind; }

  /// A member of a group. The table must have it.
  const Setting& operator[](const char* name) const;

  /// Whether it, or anything in it, is animated by the loudness of the sound.
  bool followsLoudness() const;

  /// An overshoot stops at the ends of the parameter's range.
  glm::dvec4 at(const Moment& moment) const;
  bool flag() const { return numbers.x != 0; }
  int integer() const { return static_cast<int>(numbers.x); }
  double number(const Moment& moment = {}) const { return at(moment).x; }
  vec4 vector(const Moment& moment = {}) const { return at(moment); }
  Rate rate() const { return {static_cast<int>(numbers.x), static_cast<int>(numbers.y)}; }
};

/// As CSS writes it.
std::string hexOf(const vec4& color);

}  // namespace depthline
