#pragma once

#include "media/libav.hpp"
#include "media/output.hpp"

namespace depthline {

/// An open encoder, whose times count frames. A wrong or unknown option is an InputError, and an encoder that this
/// machine lacks a MachineError.
libav::Codec openVideoEncoder(const OutputPlan& plan);

}  // namespace depthline
