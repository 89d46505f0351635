#include "regress/difference.hpp"

#include <fmt/core.h>

#include <cassert>
#include <cstring>

namespace depthline {
namespace {

using glm::dvec4;

// docs/regression.md has the margins on both sides of these.
constexpr double usualLevel = 3;
constexpr double preciseLevel = 0.25;
constexpr int64_t usualPixels = 4;
constexpr double driftPerLevel = 1.0 / 12;
constexpr int patchSide = 32;

constexpr double samplesPerLevel = 257;

/// In 16-bit samples. They are whole numbers where the pixel is opaque, so a change of exactly `level` passes.
dvec4 premultiplied(const WideImage& image, size_t pixel) {
  const uint16_t* rgba = &image.rgba[4 * pixel];
  return {glm::dvec3(rgba[0], rgba[1], rgba[2]) * (rgba[3] / 65535.0), rgba[3]};
}

dvec4 changeAt(const WideImage& reference, const WideImage& actual, size_t pixel) {
  return (premultiplied(actual, pixel) - premultiplied(reference, pixel)) / samplesPerLevel;
}

double sizeOf(const dvec4& change) {
  const dvec4 sizes = glm::abs(change);
  return std::max({sizes.r, sizes.g, sizes.b, sizes.a});
}

double defaultLevel(const WideImage& reference, const WideImage& actual) {
  return reference.precise && actual.precise ? preciseLevel : usualLevel;
}

}  // namespace

Tolerance toleranceOf(const Setting& tolerance) {
  Tolerance given;
  if (tolerance["level"]) given.level = tolerance["level"].number();
  if (tolerance["pixels"]) given.pixels = tolerance["pixels"].integer();
  if (tolerance["drift"]) given.drift = tolerance["drift"].number();
  return given;
}

Difference::Difference(const WideImage& reference, const WideImage& actual, const Tolerance& tolerance)
    : level(tolerance.level.value_or(defaultLevel(reference, actual))),
      allowedPixels(tolerance.pixels.value_or(level == 0 ? 0 : usualPixels)),
      allowedDrift(tolerance.drift.value_or(tolerance.level.value_or(level * driftPerLevel))) {
  const ivec2 size(reference.width, reference.height);
  assert(size == ivec2(actual.width, actual.height));
  const ivec2 patches = (size + patchSide - 1) / patchSide;
  std::vector<dvec4> sums(static_cast<size_t>(patches.x) * patches.y, dvec4(0));
  size_t pixel = 0;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x, ++pixel) {
      if (std::memcmp(&reference.rgba[4 * pixel], &actual.rgba[4 * pixel], 4 * sizeof(uint16_t)) == 0) continue;
      const dvec4 change = changeAt(reference, actual, pixel);
      const double off = sizeOf(change);
      if (off > largest) largest = off, largestAt = {x, y};
      if (off > level) {
        ++pixels;
      } else {
        sums[y / patchSide * patches.x + x / patchSide] += change;
      }
    }
  }
  // Patches cut short by an edge count as whole, so that a few pixels there weigh no more than elsewhere.
  const ivec2 patch = glm::min(size, patchSide);
  for (const dvec4& sum : sums) drift = std::max(drift, sizeOf(sum) / (patch.x * patch.y));
  // The mean can't pass `level`, but rounding in the sum could.
  drift = std::min(drift, level);
}

std::string Difference::words() const {
  if (largest == 0) return "identical";
  return fmt::format(
      "{} pixel{} off by more than {:.3g} levels ({} allowed); drift {:.3g} ({:.3g} allowed); "
      "largest difference {:.3g} at {}, {}",
      pixels, pixels == 1 ? "" : "s", level, allowedPixels, drift, allowedDrift, largest, largestAt.x, largestAt.y);
}

Picture diffPicture(const WideImage& reference, const WideImage& actual, double level) {
  constexpr vec3 brighter(255, 64, 72);
  constexpr vec3 darker(48, 176, 255);
  constexpr vec3 slight(104, 100, 24);
  constexpr double fullStrength = 48;
  Picture picture{PixelFormat::Rgb8, reference.width, reference.height, size_t{3} * reference.width};
  picture.bytes.resize(picture.stride * picture.height);
  for (size_t pixel = 0; 3 * pixel < picture.bytes.size(); ++pixel) {
    const dvec4 change = changeAt(reference, actual, pixel);
    const double off = sizeOf(change);
    vec3 color = slight;
    if (off == 0) {
      color = vec3(glm::dot(vec3(premultiplied(reference, pixel)), vec3(0.1F / samplesPerLevel)));
    } else if (off > level) {
      const auto strength = static_cast<float>(glm::mix(0.65, 1.0, std::min(off / fullStrength, 1.0)));
      color = (glm::dot(change, dvec4(1)) > 0 ? brighter : darker) * strength;
    }
    for (int c = 0; c < 3; ++c) picture.bytes[3 * pixel + c] = static_cast<uint8_t>(color[c]);
  }
  return picture;
}

}  // namespace depthline
