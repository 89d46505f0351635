#include "speech/cues.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "speech/levels.hpp"

namespace depthline {
namespace {

/// How a viseme looks from the front, each part from 0 to 1.
struct Look {
  float open, round, shut;
  float salience;  ///< How firmly its sounds fix the lips. Those made with the tongue borrow their neighbours' shape.
};

constexpr std::array<Look, visemeCount> looks{{
    {0.00, 0.0, 0.7, 1.0},  // Sil
    {0.00, 0.0, 1.0, 5.0},  // PP
    {0.10, 0.0, 0.5, 1.5},  // FF
    {0.25, 0.0, 0.0, 0.7},  // TH
    {0.25, 0.0, 0.0, 0.5},  // DD
    {0.35, 0.0, 0.0, 0.5},  // KK
    {0.15, 0.3, 0.0, 1.0},  // CH
    {0.10, 0.0, 0.0, 1.0},  // SS
    {0.30, 0.0, 0.0, 0.5},  // NN
    {0.25, 0.5, 0.0, 0.7},  // RR
    {1.00, 0.0, 0.0, 1.5},  // AA
    {0.70, 0.0, 0.0, 1.5},  // E
    {0.30, 0.0, 0.0, 1.0},  // I
    {0.60, 0.9, 0.0, 2.0},  // O
    {0.20, 1.0, 0.0, 2.0},  // U
}};

/// For each shape shown, the cost in one frame of each that the mouth really had.
std::array<VisemeChances, visemeCount> errorCosts() {
  std::array<VisemeChances, visemeCount> costs{};
  for (int shown = 0; shown < visemeCount; ++shown) {
    for (int real = 0; real < visemeCount; ++real) {
      const Look &a = looks[shown], &b = looks[real];
      const float distance = std::hypot(a.open - b.open, a.round - b.round, a.shut - b.shut);
      costs[shown][real] = shown == real ? 0 : b.salience * (0.4F + distance);
    }
  }
  // Resting lips are closed too, so a faint chance of a "p" must not press them together through a pause.
  constexpr auto rest = static_cast<size_t>(Viseme::Sil), pressed = static_cast<size_t>(Viseme::PP);
  costs[rest][pressed] = costs[pressed][rest];
  return costs;
}

/// Lips meet a little before the sound shows it. The shape before them gives up the time, if it has some to spare.
void anticipateClosures(std::vector<Viseme>& path) {
  constexpr int lead = 2;
  constexpr int shortestLeft = 2;
  for (int step = 0; step < lead; ++step) {
    for (size_t frame = shortestLeft; frame + 1 < path.size(); ++frame) {
      if (path[frame + 1] == Viseme::PP && path[frame] == path[frame - shortestLeft]) path[frame] = Viseme::PP;
    }
  }
}

}  // namespace

std::vector<MouthCue> leastWrongCues(const std::vector<VisemeChances>& frames, double duration) {
  constexpr float changeCost = 1;  // Keeps the mouth from flickering
  const auto costs = errorCosts();

  VisemeChances totals{};  // Of the cheapest way to end in each shape
  const auto cheapest = [&] { return static_cast<uint8_t>(std::ranges::min_element(totals) - totals.begin()); };
  std::vector<std::array<uint8_t, visemeCount>> before(frames.size());
  for (size_t frame = 0; frame < frames.size(); ++frame) {
    const uint8_t best = cheapest();
    const float least = totals[best];
    for (int shown = 0; shown < visemeCount; ++shown) {
      const float staying = totals[shown] - least;
      before[frame][shown] = staying <= changeCost ? shown : best;
      totals[shown] = std::inner_product(frames[frame].begin(), frames[frame].end(), costs[shown].begin(),
                                         std::min(staying, changeCost));
    }
  }

  std::vector<Viseme> path(frames.size());
  for (size_t frame = frames.size(), shown = cheapest(); frame-- > 0; shown = before[frame][shown]) {
    path[frame] = static_cast<Viseme>(shown);
  }
  anticipateClosures(path);
  std::vector<MouthCue> cues;
  for (int frame = 0; const Viseme viseme : path) extendCues(cues, viseme, std::min(++frame / frameRate, duration));
  return cues;
}

void extendCues(std::vector<MouthCue>& cues, Viseme viseme, double end) {
  const double start = cues.empty() ? 0 : cues.back().end;
  if (end <= start) return;
  if (cues.empty() || cues.back().viseme != viseme) cues.push_back({start, end, viseme});
  cues.back().end = end;
}

}  // namespace depthline
