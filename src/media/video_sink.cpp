#include "media/video_sink.hpp"

#include <cassert>

#include "media/muxer.hpp"
#include "media/sound_track.hpp"
#include "media/subtitle_track.hpp"
#include "media/video_encoder.hpp"

namespace depthline {
namespace {

/// A frame that shares the picture's bytes, where libav would otherwise copy them.
libav::Frame frameOver(const SharedPicture& picture) {
  assert(picture->bytes.size() >= picture->chromaOffset + picture->stride * (picture->height / 2 - 1) + picture->width);
  libav::Frame frame(libav::allocated(av_frame_alloc()));
  auto* bytes = const_cast<uint8_t*>(picture->bytes.data());
  const auto release = [](void* share, uint8_t*) { delete static_cast<SharedPicture*>(share); };
  frame->buf[0] = libav::allocated(
      av_buffer_create(bytes, picture->bytes.size(), release, new SharedPicture(picture), AV_BUFFER_FLAG_READONLY));
  frame->format = AV_PIX_FMT_NV12;
  frame->width = picture->width;
  frame->height = picture->height;
  frame->sample_aspect_ratio = {1, 1};
  frame->data[0] = bytes;
  frame->data[1] = bytes + picture->chromaOffset;
  frame->linesize[0] = frame->linesize[1] = static_cast<int>(picture->stride);
  return frame;
}

class VideoSink : public FrameSink {
 public:
  VideoSink(const OutputPlan& plan, std::unique_ptr<AudioSource> sound, std::vector<Cue> subtitles)
      : encoder_(withContext(plan.path.string(), [&] { return openVideoEncoder(plan); })),
        muxer_(plan.path),
        stream_(muxer_.addStream(*encoder_)) {
    if (sound) sound_.emplace(std::move(sound), plan.rate, muxer_);
    if (!subtitles.empty()) subtitles_.emplace(std::move(subtitles), plan, muxer_);
    muxer_.start();
  }

  void write(int64_t index, const SharedPicture& picture) override {
    assert(picture->format == PixelFormat::Nv12);
    assert(picture->width == encoder_->width && picture->height == encoder_->height);
    if (count_ == 0) {
      first_ = index;
      if (sound_) sound_->startAt(index);
      if (subtitles_) subtitles_->startAt(index);
    }
    assert(index == first_ + count_);
    const libav::Frame frame = frameOver(picture);
    frame->pts = count_++;
    muxer_.encode(stream_, *encoder_, frame.get());
    if (sound_) sound_->advanceTo(index + 1);
    if (subtitles_) subtitles_->advanceTo(index + 1);
  }

  void finish() override {
    assert(count_ > 0);
    muxer_.encode(stream_, *encoder_, nullptr);
    if (sound_) sound_->finishAt(first_ + count_);
    if (subtitles_) subtitles_->finishAt(first_ + count_);
    muxer_.commit();
  }

 private:
  libav::Codec encoder_;
  Muxer muxer_;
  int stream_;
  std::optional<SoundTrack> sound_;
  std::optional<SubtitleTrack> subtitles_;
  int64_t first_ = 0;
  int64_t count_ = 0;
};

}  // namespace

std::unique_ptr<FrameSink> openVideoSink(const OutputPlan& plan, std::unique_ptr<AudioSource> sound,
                                         std::vector<Cue> subtitles) {
  return std::make_unique<VideoSink>(plan, std::move(sound), std::move(subtitles));
}

}  // namespace depthline
