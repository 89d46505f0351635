#include "regress/difference.hpp"

#include <fmt/core.h>

#include <array>
#include <cassert>
#include <cstring>

namespace depthline {
namespace {

using glm::dvec4;

// docs/regression.md has the margins on both sides of these.
struct Defaults {
  double level;
  double drift;
};
constexpr Defaults usual{3, 0.25};
constexpr Defaults precise{0.25, 0.05};
constexpr Defaults loose{6, 1.75};
constexpr int64_t usualPixels = 4;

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

/// Sums changes over a grid of patches.
class Patches {
 public:
  Patches(ivec2 image, ivec2 patch)
      : patch_(glm::min(image, patch)),
        count_((image + patch_ - 1) / patch_),
        sums_(size_t{1} * count_.x * count_.y, dvec4(0)) {}

  void add(ivec2 place, const dvec4& change) { sums_[place.y / patch_.y * count_.x + place.x / patch_.x] += change; }

  /// Patches cut short by an edge count as whole, so that a few pixels there weigh no more than elsewhere.
  double largestMean() const {
    double largest = 0;
    for (const dvec4& sum : sums_) largest = std::max(largest, sizeOf(sum));
    return largest / (patch_.x * patch_.y);
  }

 private:
  ivec2 patch_;
  ivec2 count_;
  std::vector<dvec4> sums_;
};

Defaults defaultsFor(const WideImage& reference, const WideImage& actual, const Tolerance& tolerance) {
  if (tolerance.loose) return loose;
  return reference.precise && actual.precise ? precise : usual;
}

}  // namespace

Tolerance toleranceOf(const Scene& scene) {
  const Setting& tolerance = scene["test"]["tolerance"];
  const std::string& look = scene["look"].text;
  Tolerance given{.loose = look != "depth" && (look != "lines" || scene["background"].text == "image")};
  if (tolerance["level"]) given.level = tolerance["level"].number();
  if (tolerance["pixels"]) given.pixels = tolerance["pixels"].integer();
  if (tolerance["drift"]) given.drift = tolerance["drift"].number();
  return given;
}

Difference::Difference(const WideImage& reference, const WideImage& actual, const Tolerance& tolerance)
    : level(tolerance.level.value_or(defaultsFor(reference, actual, tolerance).level)),
      allowedPixels(tolerance.pixels.value_or(level == 0 ? 0 : usualPixels)),
      allowedDrift(
          tolerance.drift.value_or(tolerance.level.value_or(defaultsFor(reference, actual, tolerance).drift))) {
  const ivec2 size(reference.width, reference.height);
  assert(size == ivec2(actual.width, actual.height));
  // The strips follow single lines.
  std::array grids{Patches(size, {32, 32}), Patches(size, {256, 4}), Patches(size, {4, 256})};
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
        for (Patches& grid : grids) grid.add({x, y}, change);
      }
    }
  }
  for (const Patches& grid : grids) drift = std::max(drift, grid.largestMean());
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
