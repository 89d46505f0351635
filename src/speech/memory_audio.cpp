#include "speech/memory_audio.hpp"

extern "C" {
#include <libswresample/swresample.h>
}

#include <algorithm>

#include "media/libav.hpp"

namespace depthline {
namespace {

using SharedSamples = std::shared_ptr<const std::vector<int16_t>>;

constexpr std::string_view failure = "cannot resample the speech";

class MemoryAudio : public AudioSource {
 public:
  MemoryAudio(SharedSamples samples, int rate, AudioFormat format) : samples_(std::move(samples)), format_(format) {
    AVChannelLayout mono{};
    av_channel_layout_default(&mono, 1);
    SwrContext* resampler = nullptr;
    libav::check(swr_alloc_set_opts2(&resampler, &mono, AV_SAMPLE_FMT_FLT, format.rate, &mono, AV_SAMPLE_FMT_S16, rate,
                                     0, nullptr),
                 failure);
    resampler_.reset(resampler);
    libav::check(swr_init(resampler), failure);
  }

  AudioFormat format() const override { return format_; }

  size_t read(std::span<float> samples) override {
    size_t filled = 0;
    while (filled < samples.size() && (taken_ < ready_.size() || refill())) {
      std::fill_n(&samples[filled], format_.channels, ready_[taken_++]);
      filled += format_.channels;
    }
    return filled;
  }

 private:
  /// False once the sound has ended.
  bool refill() {
    taken_ = 0;
    ready_.clear();
    while (ready_.empty() && !ended_) {
      const int count = static_cast<int>(std::min<size_t>(4096, samples_->size() - converted_));
      const auto* in = reinterpret_cast<const uint8_t*>(samples_->data() + converted_);
      converted_ += count;
      ended_ = count == 0;
      ready_.resize(swr_get_out_samples(resampler_.get(), count));
      auto* out = reinterpret_cast<uint8_t*>(ready_.data());
      const int made =
          swr_convert(resampler_.get(), &out, static_cast<int>(ready_.size()), ended_ ? nullptr : &in, count);
      libav::check(made, failure);
      ready_.resize(made);
    }
    return !ready_.empty();
  }

  SharedSamples samples_;
  AudioFormat format_;
  libav::Owner<SwrContext, swr_free> resampler_;
  size_t converted_ = 0;
  std::vector<float> ready_;
  size_t taken_ = 0;
  bool ended_ = false;
};

}  // namespace

Recording recordingOf(std::vector<int16_t> samples, int rate) {
  const auto shared = std::make_shared<const std::vector<int16_t>>(std::move(samples));
  return [shared, rate](AudioFormat format) { return std::make_unique<MemoryAudio>(shared, rate, format); };
}

}  // namespace depthline
