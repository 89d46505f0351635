#pragma once

#include "media/cue.hpp"
#include "media/muxer.hpp"
#include "media/output.hpp"

namespace depthline {

/// Writes cues as MP4's timed text, or as WebVTT in Matroska, in step with a video's frames.
/// Its calls are SoundTrack's.
class SubtitleTrack {
 public:
  /// Adds a stream to the muxer, which must outlive this object. The cues are in order and don't overlap.
  SubtitleTrack(std::vector<Cue> cues, const OutputPlan& plan, Muxer& muxer);

  void startAt(int64_t frame);
  void advanceTo(int64_t frame);
  void finishAt(int64_t frame);

 private:
  void show(const StyledText& text, double until);
  void write(const Cue& cue, double limit);

  std::vector<Cue> cues_;
  Rate rate_;
  int fontSize_;
  Muxer& muxer_;
  int stream_;
  double start_ = 0;     ///< Of the track, on the cues' clock
  size_t next_ = 0;      ///< The first cue that has not been written
  int64_t written_ = 0;  ///< Milliseconds
};

}  // namespace depthline
