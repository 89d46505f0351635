#pragma once

#include <cstdint>
#include <string>

namespace depthline {

/// A PNG that holds up to 100 bytes of 8-bit RGBA, whatever `width` and `height` it declares. Its checksums are left 0.
inline std::string pngOf(uint32_t width, uint32_t height, const std::string& rgba) {
  const auto word = [](size_t number) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
    return bytes;
  };
  const auto chunk = [&](const char* type, const std::string& data) {
    return word(data.size()) + type + data + word(0);
  };
  std::string rows;
  for (size_t at = 0; at < rgba.size(); at += size_t{4} * width) rows += '\0' + rgba.substr(at, size_t{4} * width);
  const auto length = static_cast<char>(rows.size());
  const std::string stored{'\x78', 1, 1, length, 0, static_cast<char>(~length), '\xff'};
  return "\x89PNG\r\n\x1a\n" + chunk("IHDR", word(width) + word(height) + std::string{8, 6, 0, 0, 0}) +
         chunk("IDAT", stored + rows + word(0)) + chunk("IEND", "");
}

}  // namespace depthline
