#include "media/mix.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace depthline {
namespace {

template <class Read>
std::unique_ptr<AudioSource> sourceOf(AudioFormat format, Read read) {
  struct Source : AudioSource {
    Source(AudioFormat itsFormat, Read itsRead) : shape(itsFormat), reader(std::move(itsRead)) {}
    AudioFormat format() const override { return shape; }
    size_t read(std::span<float> samples) override { return reader(samples); }

    AudioFormat shape;
    Read reader;
  };
  return std::make_unique<Source>(format, std::move(read));
}

size_t valuesIn(double seconds, AudioFormat format) { return std::llround(seconds * format.rate) * format.channels; }

/// The gain of a limiter, `reach` samples behind its input. It is the mean, over that reach, of the least gain needed
/// within it, and so is a smooth ramp that is never above what a sample needs.
class LimiterGain {
 public:
  explicit LimiterGain(int rate)
      : reach_(std::lround(0.005 * rate)),
        recovery_(1 / (0.08 * rate)),
        recent_(reach_ + 1, 1),
        sum_(static_cast<double>(recent_.size())) {}

  size_t reach() const { return reach_; }

  double next(double needed) {
    while (!lows_.empty() && lows_.back().gain >= needed) lows_.pop_back();
    lows_.push_back({count_, needed});
    if (lows_.front().sample + reach_ < count_) lows_.pop_front();
    held_ = std::min(lows_.front().gain, held_ + (1 - held_) * recovery_);
    double& oldest = recent_[count_++ % recent_.size()];
    sum_ += held_ - oldest;
    oldest = held_;
    return sum_ / static_cast<double>(recent_.size());
  }

 private:
  struct Low {
    size_t sample;
    double gain;
  };

  size_t reach_;
  double recovery_;
  std::vector<double> recent_;
  double sum_;
  std::deque<Low> lows_;  ///< Rising; the first is the least within reach
  double held_ = 1;
  size_t count_ = 0;
};

class Limiter : public AudioSource {
 public:
  Limiter(std::unique_ptr<AudioSource> sound, double ceiling)
      : sound_(std::move(sound)), ceiling_(ceiling), gain_(sound_->format().rate) {
    takeIn(gain_.reach() * sound_->format().channels);
  }

  AudioFormat format() const override { return sound_->format(); }

  size_t read(std::span<float> samples) override {
    takeIn(samples.size());
    const size_t count = std::min(samples.size(), real_);
    const size_t channels = format().channels;
    for (size_t i = 0; i < count; ++i) samples[i] = static_cast<float>(ahead_[i] * gains_[i / channels]);
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<ptrdiff_t>(samples.size()));
    real_ -= count;
    return count;
  }

 private:
  /// Appends to `ahead_`, with silence after the end, and finds the gains of as many values at its front.
  void takeIn(size_t count) {
    ahead_.resize(ahead_.size() + count);
    const auto fresh = std::span(ahead_).last(count);
    real_ += sound_->read(fresh);
    gains_.clear();
    const size_t channels = sound_->format().channels;
    for (size_t i = 0; i < count; i += channels) {
      double peak = ceiling_;
      for (const float sample : fresh.subspan(i, channels)) peak = std::max<double>(peak, std::abs(sample));
      gains_.push_back(gain_.next(ceiling_ / peak));
    }
  }

  std::unique_ptr<AudioSource> sound_;
  double ceiling_;
  LimiterGain gain_;
  std::vector<float> ahead_;
  size_t real_ = 0;  ///< How much of `ahead_` is not padding
  std::vector<double> gains_;
};

}  // namespace

std::unique_ptr<AudioSource> delayed(std::unique_ptr<AudioSource> sound, double seconds) {
  const AudioFormat format = sound->format();
  return sourceOf(format, [later = std::move(sound), left = valuesIn(seconds, format)](std::span<float> out) mutable {
    const size_t silent = std::min(left, out.size());
    std::fill_n(out.begin(), silent, 0);
    left -= silent;
    return silent + later->read(out.subspan(silent));
  });
}

std::unique_ptr<AudioSource> looped(AudioOpener open) {
  auto first = open();
  const AudioFormat format = first->format();
  return sourceOf(format, [again = std::move(open), round = std::move(first)](std::span<float> out) mutable {
    size_t filled = round->read(out);
    for (size_t more = 1; more > 0 && filled < out.size(); filled += more) {
      round = again();
      more = round->read(out.subspan(filled));
    }
    return filled;
  });
}

std::unique_ptr<AudioSource> amplified(std::unique_ptr<AudioSource> sound, double duration,
                                       std::function<double(double)> gainAt) {
  const AudioFormat format = sound->format();
  return sourceOf(format, [format, source = std::move(sound), curve = std::move(gainAt),
                           left = valuesIn(duration, format), position = 0.0](std::span<float> out) mutable {
    const size_t count = source->read(out.first(std::min(left, out.size())));
    left -= count;
    for (size_t i = 0; i < count; i += format.channels) {
      const auto gain = static_cast<float>(curve(position++ / format.rate));
      for (float& sample : out.subspan(i, format.channels)) sample *= gain;
    }
    return count;
  });
}

std::unique_ptr<AudioSource> mixed(std::unique_ptr<AudioSource> first, std::unique_ptr<AudioSource> second) {
  const AudioFormat format = first->format();
  return sourceOf(format, [one = std::move(first), other = std::move(second),
                           block = std::vector<float>()](std::span<float> out) mutable {
    const size_t filled = one->read(out);
    block.resize(out.size());
    const size_t added = other->read(block);
    for (size_t i = 0; i < added; ++i) out[i] = block[i] + (i < filled ? out[i] : 0);
    return std::max(filled, added);
  });
}

std::unique_ptr<AudioSource> limited(std::unique_ptr<AudioSource> sound, double ceiling) {
  return std::make_unique<Limiter>(std::move(sound), ceiling);
}

double gainOf(double decibels) { return std::pow(10, decibels / 20); }

}  // namespace depthline
