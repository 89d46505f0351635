#include "speech/speaker.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

#include "speech/sphinx.hpp"

namespace depthline {
namespace {

/// A long recording is normalised in parts of about this many frames, since its speaker or room may change.
constexpr size_t partFrames = 1500;

void removeMean(std::span<Cepstrum> cepstra) {
  for (int i = 0; i < cepstrumSize; ++i) {
    double sum = 0;
    for (const Cepstrum& cepstrum : cepstra) sum += cepstrum[i];
    for (Cepstrum& cepstrum : cepstra) cepstrum[i] -= sum / static_cast<double>(cepstra.size());
  }
}

/// Turns a cepstrum into that of the same sound with all its frequencies divided by a ratio.
class Warp {
 public:
  explicit Warp(double ratio) {
    const auto mel = [](double hertz) { return std::log1p(hertz / 700); };
    const double step = (mel(MelBank::highest) - mel(MelBank::lowest)) / (MelBank::filters + 1);
    const double first = mel(MelBank::lowest) + step;
    const auto basis = [](int order, double filter) {
      return std::sqrt((order == 0 ? 1.0 : 2.0) / MelBank::filters) *
             std::cos(std::numbers::pi * order * (filter + 0.5) / MelBank::filters);
    };
    const auto lift = [](int order) {
      return 1 + MelBank::lifter / 2.0 * std::sin(std::numbers::pi * order / MelBank::lifter);
    };
    for (int filter = 0; filter < MelBank::filters; ++filter) {
      const double hertz = 700 * std::expm1(first + filter * step);
      const double source = std::clamp((mel(hertz * ratio) - first) / step, -0.5, MelBank::filters - 0.5);
      for (int to = 0; to < cepstrumSize; ++to) {
        for (int from = 0; from < cepstrumSize; ++from) {
          rows_[to][from] += lift(to) * basis(to, filter) * basis(from, source) / lift(from);
        }
      }
    }
  }

  Cepstrum operator()(const Cepstrum& cepstrum) const {
    Cepstrum warped;
    for (int i = 0; i < cepstrumSize; ++i)
      warped[i] = std::inner_product(cepstrum.begin(), cepstrum.end(), rows_[i].begin(), 0.0F);
    return warped;
  }

 private:
  std::array<Cepstrum, cepstrumSize> rows_{};
};

/// The warp under which a sample of the louder frames sounds most like the speakers that the model heard.
Warp bestWarp(std::span<const Cepstrum> cepstra, const AcousticModel& model) {
  std::vector<Cepstrum> louder;
  std::ranges::copy_if(cepstra, std::back_inserter(louder), [](const Cepstrum& cepstrum) { return cepstrum[0] > 0; });
  double bestRatio = 1;
  double bestFit = -HUGE_VAL;
  for (const double ratio : {1.0, 0.92, 1.08, 1.16, 1.25, 1.35, 1.46}) {
    const Warp warp(ratio);
    double fit = 0;
    for (size_t i = 0; i < louder.size(); i += 1 + louder.size() / 80) fit += model.fit(warp(louder[i]));
    if (fit <= bestFit) continue;
    bestFit = fit;
    bestRatio = ratio;
  }
  return Warp(bestRatio);
}

}  // namespace

std::vector<Cepstrum> normalisedCepstra(const Recording& recording, const Levels& levels,
                                        const std::vector<int>& frames, const AcousticModel& model) {
  std::vector<Cepstrum> cepstra = cepstraOf(recording, levels);
  for (size_t i = 0; i < frames.size(); ++i) cepstra[i] = cepstra[frames[i]];
  cepstra.resize(frames.size());

  const size_t parts = std::max<size_t>(1, cepstra.size() / partFrames);
  for (size_t i = 0; i < parts; ++i) {
    const std::span part(cepstra.data() + cepstra.size() * i / parts,
                         cepstra.data() + cepstra.size() * (i + 1) / parts);
    removeMean(part);
    std::ranges::transform(part, part.begin(), bestWarp(part, model));
  }
  return cepstra;
}

Observation observationAt(const std::vector<Cepstrum>& cepstra, int index) {
  Observation observation;
  for (int i = 0; i < cepstrumSize; ++i) {
    const auto at = [&](int offset) {
      return cepstra[std::clamp(index + offset, 0, static_cast<int>(cepstra.size()) - 1)][i];
    };
    observation[0][i] = at(0);
    observation[1][i] = at(2) - at(-2);
    observation[2][i] = (at(3) - at(-1)) - (at(1) - at(-3));
  }
  return observation;
}

}  // namespace depthline
