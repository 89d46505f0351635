#include "media/audio.hpp"

extern "C" {
#include <libavutil/opt.h>
#include <libswresample/swresample.h>
}

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>
#include <vector>

#include "core/error.hpp"
#include "media/decoder.hpp"

namespace depthline {
namespace {

/// Far outside real use. Beyond them, one frame would resample to gigabytes, or the filter would be that large.
constexpr int lowestRate = 1000;
constexpr int highestRate = 1'000'000;

/// MP4 and its kin pad their last frame and record the true end in the track's duration.
int samplesBeforePadding(const Decoder& decoder, const AVFrame& frame) {
  const AVStream& stream = decoder.stream();
  const bool exact = std::string_view(decoder.container().iformat->name).starts_with("mov,");
  if (!exact || stream.duration <= 0 || stream.start_time < 0 || frame.pts < 0) return frame.nb_samples;
  const int64_t left =
      av_rescale_q(stream.start_time + stream.duration - frame.pts, stream.time_base, {1, frame.sample_rate});
  return left > 0 && left < frame.nb_samples ? static_cast<int>(left) : frame.nb_samples;
}

/// Converts frames of any format.
class Resampled : public AudioSource {
 public:
  explicit Resampled(AudioFormat format) : format_(format) {}

  AudioFormat format() const override { return format_; }

  size_t read(std::span<float> samples) override {
    assert(samples.size() % format_.channels == 0);
    size_t filled = 0;
    while (filled < samples.size() && (taken_ < ready_.size() || refill())) {
      const size_t count = std::min(samples.size() - filled, ready_.size() - taken_);
      std::copy_n(ready_.data() + taken_, count, samples.data() + filled);
      taken_ += count;
      filled += count;
    }
    return filled;
  }

 protected:
  struct Piece {
    const AVFrame* frame = nullptr;  ///< Null at the end
    int samples = 0;                 ///< How many of the frame's to use
  };

  virtual Piece next() = 0;
  virtual void fail(std::string_view reason) const = 0;

  /// Replaces `ready_` with the next frame's samples, if any. False once the sound has ended.
  bool refill() {
    if (ended_) return false;
    ready_.clear();
    taken_ = 0;
    const auto [frame, samples] = next();
    ended_ = frame == nullptr;
    // Files that were joined end to end can change their format on the way.
    const bool changed = !ended_ && input_ != inputOf(*frame);
    if (resampler_ && (ended_ || changed)) convert(nullptr, 0);
    if (changed) startResampler(*frame);
    if (!ended_) convert(const_cast<const uint8_t**>(frame->extended_data), samples);
    return true;
  }

 private:
  static std::tuple<int, int, int> inputOf(const AVFrame& frame) {
    return {frame.format, frame.sample_rate, frame.ch_layout.nb_channels};
  }

  void startResampler(const AVFrame& frame) {
    input_ = inputOf(frame);
    AVChannelLayout layout{};
    av_channel_layout_default(&layout, format_.channels);
    SwrContext* resampler = nullptr;
    // Before FFmpeg 6 the layouts are not const, although they are only read.
    require(swr_alloc_set_opts2(&resampler, &layout, AV_SAMPLE_FMT_FLT, format_.rate,
                                const_cast<AVChannelLayout*>(&frame.ch_layout),
                                static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr));
    resampler_.reset(resampler);
    // Left alone, libswresample lowers mono by 3 dB, and lets a downmix to floats pass full scale.
    const std::vector<double> unity(format_.channels, 1);
    if (frame.ch_layout.nb_channels == 1) require(swr_set_matrix(resampler, unity.data(), 1));
    require(av_opt_set_double(resampler, "rematrix_maxval", 1, 0));
    require(swr_init(resampler));
  }

  /// Appends to `ready_`. Null planes drain the resampler.
  void convert(const uint8_t** planes, int count) {
    const size_t start = ready_.size();
    const int room = require(swr_get_out_samples(resampler_.get(), count));
    ready_.resize(start + static_cast<size_t>(room) * format_.channels);
    auto* out = reinterpret_cast<uint8_t*>(ready_.data() + start);
    const int made = require(swr_convert(resampler_.get(), &out, room, planes, count));
    ready_.resize(start + static_cast<size_t>(made) * format_.channels);
    if (!std::ranges::all_of(ready_, [](float sample) { return std::isfinite(sample); })) {
      fail("it has samples that are not numbers");
    }
  }

  int require(int status) const {
    if (status < 0) fail(libav::describe(status));
    return status;
  }

  AudioFormat format_;
  std::tuple<int, int, int> input_;  ///< What the resampler takes
  libav::Owner<SwrContext, swr_free> resampler_;
  std::vector<float> ready_;
  size_t taken_ = 0;
  bool ended_ = false;
};

class AudioFile final : public Resampled {
 public:
  AudioFile(const Path& path, AudioFormat format) : Resampled(format), decoder_(path, AVMEDIA_TYPE_AUDIO) { refill(); }

  /// The length in seconds of the file's own samples, which resampling would round.
  double skipToEnd() {
    while (next().frame != nullptr) {
    }
    return seconds_;
  }

 private:
  Piece next() override {
    const AVFrame* frame = decoder_.next();
    if (frame == nullptr) return {};
    if (frame->sample_rate < lowestRate || frame->sample_rate > highestRate) {
      decoder_.fail(fmt::format("its rate is {} Hz; {} to {} would do", frame->sample_rate, lowestRate, highestRate));
    }
    const int samples = samplesBeforePadding(decoder_, *frame);
    seconds_ += static_cast<double>(samples) / frame->sample_rate;
    return {frame, samples};
  }

  void fail(std::string_view reason) const override {
    decoder_.fail(fmt::format("{} before {:.2f} s", reason, seconds_));
  }

  Decoder decoder_;
  double seconds_ = 0;  ///< Decoded so far
};

class AudioInMemory final : public Resampled {
 public:
  AudioInMemory(std::shared_ptr<const std::vector<float>> samples, int rate, AudioFormat format)
      : Resampled(format), samples_(std::move(samples)), left_(*samples_) {
    frame_->format = AV_SAMPLE_FMT_FLT;
    frame_->sample_rate = rate;
    av_channel_layout_default(&frame_->ch_layout, 1);
  }

 private:
  Piece next() override {
    if (left_.empty()) return {};
    const size_t count = std::min<size_t>(left_.size(), 4096);
    frame_->data[0] = reinterpret_cast<uint8_t*>(const_cast<float*>(left_.data()));
    left_ = left_.subspan(count);
    return {frame_.get(), static_cast<int>(count)};
  }

  void fail(std::string_view reason) const override { throw MachineError("cannot resample sound: {}", reason); }

  std::shared_ptr<const std::vector<float>> samples_;
  std::span<const float> left_;
  libav::Frame frame_{libav::allocated(av_frame_alloc())};
};

}  // namespace

std::unique_ptr<AudioSource> openSamples(std::shared_ptr<const std::vector<float>> samples, int rate,
                                         AudioFormat format) {
  return std::make_unique<AudioInMemory>(std::move(samples), rate, format);
}

std::unique_ptr<AudioSource> openAudio(const Path& path, AudioFormat format) {
  return std::make_unique<AudioFile>(path, format);
}

double audioDuration(const Path& path) { return AudioFile(path, {}).skipToEnd(); }

}  // namespace depthline
