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

/// Decodes PNG, JPEG, WebP and the other formats of stb_image. Throws InputError.
Image decodeImage(std::string_view bytes);

}  // namespace depthline
