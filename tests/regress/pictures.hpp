#pragma once

#include "cli/program.hpp"
#include "regress/provenance.hpp"
#include "support/catch.hpp"

namespace depthline {

/// Every pixel has these bytes.
inline Picture flat(PixelFormat format, const std::vector<uint8_t>& pixel, int width = 64, int height = 48) {
  Picture picture{format, width, height, pixel.size() * width};
  for (int i = 0; i < width * height; ++i) picture.bytes.insert(picture.bytes.end(), pixel.begin(), pixel.end());
  return picture;
}

inline Picture grey(uint8_t level) { return flat(PixelFormat::Rgb8, {level, level, level}); }

}  // namespace depthline
