#include "media/levels.hpp"

#include <ebur128.h>

#include <algorithm>
#include <cmath>

#include "core/math.hpp"
#include "media/libav.hpp"
#include "media/mix.hpp"

namespace depthline {
namespace {

constexpr int levelRate = 50;
constexpr double attackSeconds = 0.25;
constexpr double holdSeconds = 0.15;
constexpr double releaseSeconds = 0.7;

/// Root mean squares, `levelRate` a second.
std::vector<float> levelsOf(AudioSource& sound) {
  std::vector<float> levels;
  std::vector<float> block(sound.format().rate / levelRate * sound.format().channels);
  while (const size_t count = sound.read(block)) {
    double power = 0;
    for (size_t i = 0; i < count; ++i) power += block[i] * block[i];
    levels.push_back(static_cast<float>(std::sqrt(power / static_cast<double>(count))));
  }
  return levels;
}

/// A percentile stands for the loud parts, since one click would raise the maximum.
double speechThreshold(std::vector<float> levels) {
  const double silence = gainOf(-65);
  std::erase_if(levels, [&](float level) { return level < silence; });
  if (levels.empty()) return silence;
  const auto loud = levels.begin() + std::ssize(levels) * 19 / 20;
  std::ranges::nth_element(levels, loud);
  return std::max(silence, *loud * gainOf(-22));
}

}  // namespace

std::optional<double> loudnessOf(AudioSource& sound, double duration) {
  const auto [rate, channels] = sound.format();
  // Without the histogram, the meter's memory grows with the sound.
  const libav::Owner<ebur128_state, ebur128_destroy> meter(
      libav::allocated(ebur128_init(channels, rate, EBUR128_MODE_I | EBUR128_MODE_HISTOGRAM)));
  constexpr double meterWindow = 0.4;
  std::vector<float> block;
  for (int64_t left = std::llround(std::max(duration, meterWindow) * rate); left > 0; left -= rate) {
    const int64_t count = std::min<int64_t>(left, rate);
    block.assign(count * channels, 0);
    sound.read(block);
    if (ebur128_add_frames_float(meter.get(), block.data(), count) != EBUR128_SUCCESS) throw std::bad_alloc();
  }
  double loudness = 0;
  ebur128_loudness_global(meter.get(), &loudness);
  return std::isfinite(loudness) ? std::optional(loudness) : std::nullopt;
}

Ducking::Ducking(AudioSource& voice) {
  const std::vector<float> levels = levelsOf(voice);
  const double threshold = speechThreshold(levels);
  for (size_t i = 0; i < levels.size(); ++i) {
    if (levels[i] < threshold) continue;
    const double time = static_cast<double>(i) / levelRate;
    // Music that had no time to come back up would only pump.
    if (speech_.empty() || time - speech_.back().end > releaseSeconds + attackSeconds) speech_.push_back({time, time});
    speech_.back().end = time + 1.0 / levelRate + holdSeconds;
  }
}

double Ducking::at(double time) const {
  const auto span = std::ranges::upper_bound(speech_, time - releaseSeconds, {}, &Span::end);
  if (span == speech_.end()) return 0;
  return glm::smoothstep(-attackSeconds, 0.0, time - span->start) -
         glm::smoothstep(0.0, releaseSeconds, time - span->end);
}

}  // namespace depthline
