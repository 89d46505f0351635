#pragma once

#include "media/frame_sink.hpp"
#include "media/output.hpp"

namespace depthline {

/// A still, which gets its name at `finish`, or a sequence, whose frames get theirs as each is complete.
std::unique_ptr<FrameSink> openImageSink(const OutputPlan& plan);

/// Whether `path` is a whole image that was written with the plan's stamp.
bool hasStamp(const Path& path, const OutputPlan& plan);

}  // namespace depthline
