#pragma once

#include "media/audio.hpp"
#include "media/frame_sink.hpp"
#include "media/output.hpp"

namespace depthline {

/// A video, with a sound track unless `sound` is null. Wrong encoder options throw before anything is made on disk.
std::unique_ptr<FrameSink> openVideoSink(const OutputPlan& plan, std::unique_ptr<AudioSource> sound);

}  // namespace depthline
