#pragma once

#include "media/frame_sink.hpp"
#include "media/libav.hpp"

namespace depthline {

/// libav's name for a packing, with a plane each for Cb and Cr.
AVPixelFormat planarFormatOf(PixelFormat format);

/// A frame that shares the picture's bytes. `format` is `planarFormatOf` the picture's, or else both are NV12.
libav::Frame frameOver(const SharedPicture& picture, AVPixelFormat format);

}  // namespace depthline
