#pragma once

#include "media/audio.hpp"
#include "media/cue.hpp"
#include "media/frame_sink.hpp"
#include "media/output.hpp"

namespace depthline {

/// A video, with a sound track unless `sound` is null and a subtitle track unless there are none. Wrong encoder
/// options throw before anything is made on disk.
std::unique_ptr<FrameSink> openVideoSink(const OutputPlan& plan, std::unique_ptr<AudioSource> sound,
                                         std::vector<Cue> subtitles);

}  // namespace depthline
