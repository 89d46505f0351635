#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace depthline {

/// How finished pixels are packed. Alpha is straight. Y, Cb and Cr are BT.709 at limited range, and each Cb and Cr is
/// the mean of the pixels that share it, weighted by their alpha.
enum class PixelFormat {
  Nv12,  ///< Rows of Y, then half as many rows of Cb Cr pairs
  Rgb8,
  Rgba8,
  Rgb16,  ///< This and the next two are big-endian, as PNG stores them
  Rgba16,
  Grey16,
  Nv12Alpha,  ///< NV12, then rows of alpha
  Yuv420p10,  ///< This and the next three have a plane for each channel, of little-endian 16-bit words
  Yuv422p10,
  Yuv444p10,
  Yuva444p10,
  Bgrx8,
  Bgra8,
  Rgb16Le,
  Rgba16Le,
  Grey16Le,
};

struct PixelLayout {
  int channels;
  int bits;
  bool reversed = false;  ///< Blue comes first in 8 bits, and the low byte in 16
  int chromaWidth = 0;    ///< Of the pixels that share a Cb and a Cr; 0 if there are none
  int chromaHeight = 0;

  constexpr bool yuv() const { return chromaWidth > 0; }
};

constexpr PixelLayout layoutOf(PixelFormat format) {
  constexpr PixelLayout layouts[] = {
      {3, 8, false, 2, 2},
      {3, 8},
      {4, 8},
      {3, 16},
      {4, 16},
      {1, 16},
      {4, 8, false, 2, 2},
      {3, 10, false, 2, 2},
      {3, 10, false, 2, 1},
      {3, 10, false, 1, 1},
      {4, 10, false, 1, 1},
      {4, 8, true},
      {4, 8, true},
      {3, 16, true},
      {4, 16, true},
      {1, 16, true},
  };
  return layouts[static_cast<int>(format)];
}

/// Bytes for each pixel of a row of the first plane.
constexpr int bytesPerPixel(PixelFormat format) {
  const PixelLayout layout = layoutOf(format);
  return (layout.yuv() ? 1 : layout.channels) * (layout.bits > 8 ? 2 : 1);
}

struct Plane {
  size_t offset = 0;
  size_t size = 0;
  int across = 1;  ///< The first plane's rows are this many times as long
  int down = 1;    ///< The first plane has this many times as many rows
};

/// The planes of a picture whose first plane takes `size` bytes.
inline std::vector<Plane> planesOf(PixelFormat format, size_t size) {
  std::vector<Plane> planes{{0, size}};
  const auto add = [&](int across, int down) {
    planes.push_back({planes.back().offset + planes.back().size, size / across / down, across, down});
  };
  const PixelLayout layout = layoutOf(format);
  if (!layout.yuv()) return planes;
  if (layout.bits > 8) add(layout.chromaWidth, layout.chromaHeight);
  add(layout.bits > 8 ? layout.chromaWidth : 1, layout.chromaHeight);
  if (layout.channels == 4) add(1, 1);
  return planes;
}

/// A frame, or a rectangle of one, on its way from the renderer to a file. The top row comes first.
struct Picture {
  PixelFormat format = PixelFormat::Rgb8;
  int width = 0;
  int height = 0;
  size_t stride = 0;        ///< Bytes from one row of the first plane to the next. Rows may end in padding.
  size_t chromaOffset = 0;  ///< The size of the first plane, padding included, if others follow it
  std::vector<uint8_t> bytes;

  std::vector<Plane> planes() const { return planesOf(format, chromaOffset); }
};

}  // namespace depthline
