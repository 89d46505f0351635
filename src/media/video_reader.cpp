#include "media/video_reader.hpp"

extern "C" {
#include <libavutil/imgutils.h>
}

#include <algorithm>

namespace depthline {
namespace {

/// Some containers round times to milliseconds.
constexpr double slack = 0.0011;

constexpr double usualFrameLength = 0.04;
constexpr double longestWalk = 1;  ///< Seconds that are decoded without asking whether a seek would be quicker
constexpr size_t fewestKept = 4;
constexpr size_t mostKept = 160;
constexpr size_t mostBytesKept = 400 << 20;

size_t roomFor(const AVFrame& frame) {
  const int bytes = av_image_get_buffer_size(static_cast<AVPixelFormat>(frame.format), frame.width, frame.height, 1);
  return std::clamp(mostBytesKept / std::max(bytes, 1), fewestKept, mostKept);
}

}  // namespace

VideoReader::VideoReader(Path path) : path_(std::move(path)) {
  open();
  at(0);
  if (recent_.size() == 1) return;
  // Headers may count the sound, or be missing or wrong, so the length is that of the frames themselves.
  const int64_t stated = decoder_->container().duration;
  if (stated > 0) at(static_cast<double>(stated) / AV_TIME_BASE);
  const double last = at(INFINITY).time;
  const double frames = std::round(last / frameLength_);
  duration_ = (std::abs(frames * frameLength_ - last) < slack ? frames * frameLength_ : last) + frameLength_;
  open();
}

void VideoReader::open() {
  decoder_ = std::make_unique<Decoder>(path_, AVMEDIA_TYPE_VIDEO);
  const AVStream& stream = decoder_->stream();
  const AVRational rate = stream.avg_frame_rate.num > 0 ? stream.avg_frame_rate : stream.r_frame_rate;
  frameLength_ = rate.num > 0 && rate.den > 0 ? av_q2d(av_inv_q(rate)) : usualFrameLength;
  const AVFrame& first = *decoder_->next();
  firstStamp_ = first.best_effort_timestamp;
  recent_.clear();
  ended_ = false;
  keep(first);
}

const VideoReader::Shown& VideoReader::at(double time) {
  time = std::max(time, 0.0) + slack;
  const double latest = recent_.back().time;
  if (time < recent_.front().time) {
    const auto back = static_cast<size_t>((latest - time) / frameLength_) + fewestKept;
    if (back <= roomFor(*recent_.back().frame)) memory_ = std::max(memory_, back);
    seek(time);
  } else if (!ended_ && std::isfinite(time) && time > latest + longestWalk && keyFrameBetween(latest, time)) {
    seek(time);
  }
  while (!ended_ && recent_.back().time <= time) {
    const AVFrame* frame = decoder_->next();
    ended_ = frame == nullptr;
    if (!ended_) keep(*frame);
  }
  return *std::prev(std::ranges::upper_bound(recent_, time, {}, &Shown::time));
}

bool VideoReader::keyFrameBetween(double from, double to) const {
  return firstStamp_ != AV_NOPTS_VALUE && decoder_->mayHaveKeyFrame(stampOf(from), stampOf(to));
}

int64_t VideoReader::stampOf(double time) const {
  return firstStamp_ + std::llround(time / av_q2d(decoder_->stream().time_base));
}

void VideoReader::seek(double time) {
  ++seeks_;
  // Containers without an index land anywhere near, so this goes further back until it meets a whole frame in time.
  for (double back = 0; back < time && firstStamp_ != AV_NOPTS_VALUE; back = 2 * back + 1) {
    if (!decoder_->seek(stampOf(time - back))) break;
    const AVFrame* frame = decoder_->next();
    const auto inTime = [&] {
      return frame != nullptr && frame->best_effort_timestamp != AV_NOPTS_VALUE &&
             frame->best_effort_timestamp < stampOf(time);
    };
    while (inTime() && frame->pict_type != AV_PICTURE_TYPE_I) frame = decoder_->next();
    if (!inTime()) continue;
    recent_.clear();
    ended_ = false;
    return keep(*frame);
  }
  open();
}

void VideoReader::keep(const AVFrame& frame) {
  double time = recent_.empty() ? 0 : recent_.back().time + frameLength_;
  if (firstStamp_ != AV_NOPTS_VALUE && frame.best_effort_timestamp != AV_NOPTS_VALUE) {
    time = static_cast<double>(frame.best_effort_timestamp - firstStamp_) * av_q2d(decoder_->stream().time_base);
  }
  if (!recent_.empty() && time < recent_.back().time) decoder_->fail("its frames' times run backwards");
  recent_.push_back({time, libav::Frame(libav::allocated(av_frame_clone(&frame)))});
  if (recent_.size() > std::max(memory_, fewestKept)) recent_.pop_front();
}

}  // namespace depthline
