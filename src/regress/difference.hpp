#pragma once

#include <optional>
#include <string>

#include "core/image.hpp"
#include "core/picture.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// The keys of `test.tolerance`. What is left empty takes its default, which depends on the rest and on the images.
struct Tolerance {
  std::optional<double> level;
  std::optional<int64_t> pixels;
  std::optional<double> drift;
  /// Whether drivers agree less on this picture: they round filtered 8-bit textures differently, and soft shadows too.
  bool loose = false;
};

Tolerance toleranceOf(const Scene& scene);

/// How two images of one size differ, in levels of 1/255. Colour is weighted by alpha, so what can't be seen doesn't
/// count. Antialiased pixels count like any other.
struct Difference {
  Difference(const WideImage& reference, const WideImage& actual, const Tolerance& tolerance);

  bool passes() const { return pixels <= allowedPixels && drift <= allowedDrift; }

  /// The numbers, beside what is allowed.
  std::string words() const;

  double level;
  int64_t allowedPixels;
  double allowedDrift;

  int64_t pixels = 0;  ///< Those with a channel that is off by more than `level`
  double largest = 0;  ///< In any channel of any pixel
  ivec2 largestAt{0};
  /// The largest signed mean of a channel over a patch, with `pixels` left out. Rounding cancels out of it, but a
  /// change of faint lines, too small for any one pixel to show, adds up.
  double drift = 0;
};

/// The reference, dimmed, with pixels off by more than `level` in red if brighter or blue if darker, and the others
/// that changed in olive.
Picture diffPicture(const WideImage& reference, const WideImage& actual, double level);

}  // namespace depthline
