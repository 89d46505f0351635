#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace depthline {

/// 8-bit RGBA with straight alpha, top row first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<uint8_t> rgba;
};

/// Decodes PNG, JPEG or WebP of up to 2^27 pixels. Throws InputError.
Image decodeImage(std::string_view bytes);

/// The same with 16-bit samples, where 8-bit ones are multiplied by 257.
struct WideImage {
  int width = 0;
  int height = 0;
  bool precise = false;  ///< Whether its source had 16 bits
  std::vector<uint16_t> rgba;
};

/// `decodeImage`, keeping every bit of a 16-bit PNG.
WideImage decodeWideImage(std::string_view bytes);

}  // namespace depthline
