#include "media/video_sink.hpp"

#include <cassert>
#include <cstring>

#include "media/palette.hpp"
#include "media/part.hpp"
#include "media/side_tracks.hpp"
#include "media/video_encoder.hpp"
#include "media/video_frame.hpp"

namespace depthline {
namespace {

libav::Frame indexedFrame(const Picture& picture, Palette& palette) {
  libav::Frame frame(libav::allocated(av_frame_alloc()));
  frame->format = AV_PIX_FMT_PAL8;
  frame->width = picture.width;
  frame->height = picture.height;
  libav::check(av_frame_get_buffer(frame.get(), 0), "cannot encode GIF");
  palette.index(picture, frame->data[0], frame->linesize[0]);
  std::memcpy(frame->data[1], palette.entries().data(), AVPALETTE_SIZE);
  return frame;
}

/// WebM cannot hold lossless sound, but is otherwise Matroska.
std::string_view muxerOf(const OutputPlan& plan) {
  return plan.part && plan.file->muxer == "webm" ? "matroska" : plan.file->muxer;
}

class VideoSink : public FrameSink {
 public:
  VideoSink(const OutputPlan& plan, std::unique_ptr<AudioSource> sound, const std::vector<Cue>& subtitles)
      : encoder_(withContext(plan.path.string(), [&] { return openVideoEncoder(plan); })),
        muxer_(plan.path, muxerOf(plan)),
        stream_(muxer_.addStream(*encoder_)),
        tracks_(plan, std::move(sound), subtitles, muxer_) {
    if (encoder_->pix_fmt == AV_PIX_FMT_PAL8) palette_.emplace();
    if (plan.part) muxer_.addTag(partTag, textOf({*plan.part, std::string(plan.codec->name), plan.rate, subtitles}));
    muxer_.start();
  }

  void write(int64_t index, const SharedPicture& picture) override {
    assert(picture->width == encoder_->width && picture->height == encoder_->height);
    if (count_ == 0) tracks_.startAt(first_ = index);
    assert(index == first_ + count_);
    const libav::Frame frame = palette_ ? indexedFrame(*picture, *palette_) : frameOver(picture, encoder_->pix_fmt);
    frame->pts = count_++;
    // ProRes repeats these in each frame.
    frame->colorspace = encoder_->colorspace;
    frame->color_primaries = encoder_->color_primaries;
    frame->color_trc = encoder_->color_trc;
    frame->color_range = encoder_->color_range;
    muxer_.encode(stream_, *encoder_, frame.get());
    tracks_.advanceTo(index + 1);
  }

  void finish() override {
    assert(count_ > 0);
    muxer_.encode(stream_, *encoder_, nullptr);
    tracks_.finishAt(first_ + count_);
    muxer_.commit();
  }

 private:
  libav::Codec encoder_;
  Muxer muxer_;
  int stream_;
  SideTracks tracks_;
  std::optional<Palette> palette_;
  int64_t first_ = 0;
  int64_t count_ = 0;
};

}  // namespace

std::unique_ptr<FrameSink> openVideoSink(const OutputPlan& plan, std::unique_ptr<AudioSource> sound,
                                         std::vector<Cue> subtitles) {
  if (plan.file->sound.empty()) {
    sound.reset();
    subtitles.clear();
  }
  return std::make_unique<VideoSink>(plan, std::move(sound), subtitles);
}

}  // namespace depthline
