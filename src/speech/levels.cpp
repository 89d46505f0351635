#include "speech/levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "speech/loudness.hpp"

namespace depthline {
namespace {

float decibels(float value) { return std::pow(10.0F, value / 20); }

/// The value below which `share` of those above `least` lie, or 0 if there are none.
float quantileAbove(std::vector<float> values, float least, double share) {
  std::erase_if(values, [&](float value) { return value <= least; });
  if (values.empty()) return 0;
  const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace

Levels levelsOf(const Recording& recording) {
  const auto source = recording(analysisFormat);
  std::vector<double> powers;
  std::array<float, frameSamples> block{};
  size_t samples = 0;
  double drift = 0;  // What lies below 60 Hz: an offset, or rumble
  while (const size_t count = source->read(block)) {
    if (samples == 0) drift = block[0];
    double sum = 0;
    for (const float sample : std::span(block).first(count)) {
      drift += 0.023 * (sample - drift);
      sum += (sample - drift) * (sample - drift);
    }
    if (std::abs(drift) < 1e-20) drift = 0;  // Denormal numbers are slow
    powers.push_back(sum / frameSamples);
    samples += count;
  }

  Levels levels{.duration = static_cast<double>(samples) / analysisFormat.rate};
  const int count = static_cast<int>(powers.size());
  const auto power = [&](int frame) { return powers[std::clamp(frame, 0, count - 1)]; };
  for (int i = 0; i < count; ++i) {
    levels.frames.push_back(std::sqrt((power(i - 2) + 3 * power(i - 1) + 3 * power(i) + power(i + 1)) / 8));
  }
  const float digitalSilence = decibels(-110);
  const float nearPeak = quantileAbove(levels.frames, digitalSilence, 0.99);
  levels.loud = quantileAbove(levels.frames, nearPeak * decibels(-20), 0.9);
  levels.background = quantileAbove(levels.frames, digitalSilence, 0.05);
  return levels;
}

bool Levels::mayBeSpeech() const { return loud > decibels(-70) && loud > background * decibels(8); }

std::vector<float> Levels::loudness() const {
  // Quiet speech is raised to full scale, and faint noise is not.
  const float full = mayBeSpeech() ? loud : std::max(loud, decibels(-26));
  std::vector<float> values = frames;
  for (float& value : values) value = value < full * decibels(-34) ? 0 : std::min(value / full, 1.0F);
  return values;
}

std::vector<int> Levels::soundingFrames() const {
  if (!mayBeSpeech()) return {};
  constexpr int margin = 20;
  const float threshold = std::max(background * decibels(5), loud * decibels(-40));
  const int count = static_cast<int>(frames.size());
  std::vector<int> sounding;
  for (int frame = 0, next = 0; frame < count; ++frame) {
    if (frames[frame] < threshold) continue;
    for (next = std::max(next, frame - margin); next < std::min(count, frame + margin); ++next)
      sounding.push_back(next);
  }
  return sounding;
}

std::vector<float> loudnessOf(const Recording& recording) { return levelsOf(recording).loudness(); }

}  // namespace depthline
