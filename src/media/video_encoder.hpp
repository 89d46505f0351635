#pragma once

#include "media/libav.hpp"
#include "media/output.hpp"

namespace depthline {

/// An open encoder of NV12 frames, whose times count frames. A wrong or unknown option is an InputError.
libav::Codec openVideoEncoder(const OutputPlan& plan);

}  // namespace depthline
