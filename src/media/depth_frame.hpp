#pragma once

#include "core/depth_map.hpp"
#include "core/files.hpp"

struct AVFrame;

namespace depthline {

class Decoder;

/// One picture of a depth file, with its values as they are stored: whole numbers run from 0 to 1.
struct DepthFrame {
  DepthMap map;
  bool distances = false;  ///< The format says so
  bool coloured = false;
  bool deep = false;  ///< It has more than 8 bits
};

/// Throws an InputError for a picture that is too large to use.
void checkDepthSize(int64_t width, int64_t height);

/// The brightness of a decoded frame, times its alpha, the right way up.
DepthFrame brightnessOf(const AVFrame& frame, const Decoder& decoder);

/// The Z channel over the display window, with 0 where there is none.
DepthFrame readExrDepth(const Path& path);

}  // namespace depthline
