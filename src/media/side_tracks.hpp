#pragma once

#include "media/sound_track.hpp"
#include "media/subtitle_track.hpp"

namespace depthline {

/// The sound and the subtitles of a video, either of which may be absent. Its calls are SoundTrack's.
class SideTracks {
 public:
  SideTracks(const OutputPlan& plan, std::unique_ptr<AudioSource> sound, std::vector<Cue> subtitles, Muxer& muxer) {
    if (sound)
      sound_.emplace(std::move(sound), plan.part ? plan.file->losslessSound : plan.file->sound, plan.rate, muxer);
    if (!subtitles.empty()) subtitles_.emplace(std::move(subtitles), plan, muxer);
  }

  void startAt(int64_t frame) {
    if (sound_) sound_->startAt(frame);
    if (subtitles_) subtitles_->startAt(frame);
  }

  void advanceTo(int64_t frame) {
    if (sound_) sound_->advanceTo(frame);
    if (subtitles_) subtitles_->advanceTo(frame);
  }

  void finishAt(int64_t frame) {
    if (sound_) sound_->finishAt(frame);
    if (subtitles_) subtitles_->finishAt(frame);
  }

 private:
  std::optional<SoundTrack> sound_;
  std::optional<SubtitleTrack> subtitles_;
};

}  // namespace depthline
