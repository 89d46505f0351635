#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace depthline {

/// How finished pixels are packed. Alpha is straight, and 16-bit samples are big-endian, as PNG stores them.
enum class PixelFormat {
  Nv12,  ///< BT.709 at limited range: rows of Y, then half as many rows of Cb Cr pairs, each the mean of 2x2 pixels
  Rgb8,
  Rgba8,
  Rgb16,
  Rgba16,
  Grey16,
};

/// Bytes for each pixel of a row of the first plane.
constexpr int bytesPerPixel(PixelFormat format) {
  constexpr int sizes[] = {1, 3, 4, 6, 8, 2};
  return sizes[static_cast<int>(format)];
}

/// A frame, or a rectangle of one, on its way from the renderer to a file. The top row comes first.
struct Picture {
  PixelFormat format = PixelFormat::Rgb8;
  int width = 0;
  int height = 0;
  size_t stride = 0;        ///< Bytes from one row to the next, in both planes. Rows may end in padding.
  size_t chromaOffset = 0;  ///< Where the second plane of NV12 starts in `bytes`
  std::vector<uint8_t> bytes;
};

}  // namespace depthline
