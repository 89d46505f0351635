#pragma once

#include "captions/place.hpp"
#include "core/image.hpp"
#include "core/overlay.hpp"

namespace depthline {

/// An image resampled to `height` frame heights, placed to a fraction of a pixel, and cut to the frame.
Sprite spriteOf(const Image& image, float height, const Place& place, ivec2 frame);

}  // namespace depthline
