#pragma once

#include "media/frame_sink.hpp"
#include "media/output.hpp"

namespace depthline {

/// Raw 4:2:0 video, in a file or on standard output, which must not be a terminal. SIGPIPE should be ignored.
std::unique_ptr<FrameSink> openY4mSink(const OutputPlan& plan);

}  // namespace depthline
