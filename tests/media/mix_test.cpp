#include "media/mix.hpp"

#include <random>

#include "support/catch.hpp"
#include "support/decode.hpp"

namespace depthline {
namespace {

std::unique_ptr<AudioSource> sourceOf(std::vector<float> samples, int rate = 48000, AudioFormat format = {48000, 1}) {
  return openSamples(std::make_shared<const std::vector<float>>(std::move(samples)), rate, format);
}

TEST_CASE("samples in memory keep their length, timing and level in any format") {
  const AudioFormat format = GENERATE(AudioFormat{48000, 2}, AudioFormat{16000, 1}, AudioFormat{22050, 1});
  const Sound sound = drain(sourceOf(clickAt(0.4, 0.5, {22050, 1}).samples, 22050, format));
  CHECK(sound.duration() == Approx(0.5).margin(0.0002));
  CHECK(sound.peakTime() == Approx(0.4).margin(0.0001));
  CHECK(*std::ranges::max_element(sound.samples) == Approx(0.8).margin(0.01));
  CHECK(drain(sourceOf({})).samples.empty());
}

TEST_CASE("sounds are delayed, looped and mixed to the sample") {
  const int step = GENERATE(1, 4, 100);
  const auto loop = [] { return sourceOf({1, 2, 3}); };
  const auto half = [](double) { return 0.5; };
  const auto mix = mixed(delayed(sourceOf({10, 20}), 2.0 / 48000), amplified(looped(loop), 7.0 / 48000, half));
  CHECK(drain(mix, step).samples == std::vector<float>{0.5, 1, 11.5, 20.5, 1, 1.5, 0.5});
}

TEST_CASE("the limiter holds its ceiling, and leaves alone what comes well before a peak") {
  std::mt19937 random(3);
  std::vector<float> samples(24000);
  for (float& sample : samples) sample = std::uniform_real_distribution(-0.4F, 0.4F)(random);
  for (int i = 0; i < 40; ++i) samples[10000 + random() % 14000] *= 20;
  samples.back() = 5;
  const Sound sound = drain(limited(sourceOf(samples), 0.5), 7);
  REQUIRE(sound.samples.size() == samples.size());
  CHECK(std::ranges::all_of(sound.samples, [](float sample) { return std::abs(sample) <= 0.500001F; }));
  CHECK(std::equal(samples.begin(), samples.begin() + 9000, sound.samples.begin()));
  CHECK(drain(limited(sourceOf(samples), 0.5), 5000).samples == sound.samples);
  CHECK(drain(limited(sourceOf({2, 1}), 0.5)).samples.at(0) == Approx(0.5));
}

}  // namespace
}  // namespace depthline
