#include "speech/phone_loop.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace depthline {
namespace {

constexpr int pairCount = PhoneLoop::pairCount;
constexpr int stateCount = statesInPhone * pairCount;
constexpr float moveChance = 1 - stayChance;

/// States are numbered by stage, then by pair, so that most steps move a whole block of them.
enum Stage { EndOfFirst, StartOfSecond, MiddleOfSecond };

constexpr int stateOf(Stage stage, int first, int second) { return stage * pairCount + first * phoneCount + second; }

float dot(const float* a, const float* b, int count) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int i = 0; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

/// Multiplies by `factors` and scales to a sum of 1. Returns the sum before. No state is left impossible, or denormal.
float weigh(std::vector<float>& chances, const std::vector<float>& factors) {
  const float sum = dot(chances.data(), factors.data(), stateCount);
  for (int i = 0; i < stateCount; ++i) chances[i] = chances[i] * factors[i] * (1 / sum) + 1e-15F;
  return sum;
}

void stepForward(const PhoneLoop& loop, const std::vector<float>& from, std::vector<float>& to) {
  for (int i = 0; i < stateCount; ++i) to[i] = stayChance * from[i];
  for (int i = pairCount; i < stateCount; ++i) to[i] += moveChance * from[i - pairCount];
  for (int first = 0; first < phoneCount; ++first) {
    for (int second = 0; second < phoneCount; ++second) {
      const float leaving = moveChance * from[stateOf(MiddleOfSecond, first, second)];
      const PerPhone& next = loop.nextChances[first][second];
      float* entered = &to[stateOf(EndOfFirst, second, 0)];
#pragma omp simd
      for (int third = 0; third < phoneCount; ++third) entered[third] += leaving * next[third];
    }
  }
}

void stepBack(const PhoneLoop& loop, const std::vector<float>& from, std::vector<float>& to) {
  for (int i = 0; i < stateCount; ++i) to[i] = stayChance * from[i];
  for (int i = pairCount; i < stateCount; ++i) to[i - pairCount] += moveChance * from[i];
  for (int first = 0; first < phoneCount; ++first) {
    for (int second = 0; second < phoneCount; ++second) {
      to[stateOf(MiddleOfSecond, first, second)] +=
          moveChance * dot(loop.nextChances[first][second].data(), &from[stateOf(EndOfFirst, second, 0)], phoneCount);
    }
  }
}

VisemeChances visemeChancesOf(const std::vector<float>& forward, const std::vector<float>& backward) {
  const float total = dot(forward.data(), backward.data(), stateCount);
  VisemeChances chances{};
  for (int phone = 0; phone < phoneCount; ++phone) {
    float body = 0;
    for (int row = pairCount + phone; row < stateCount; row += phoneCount) body += forward[row] * backward[row];
    const int ends = stateOf(EndOfFirst, phone, 0);
    const float end = dot(&forward[ends], &backward[ends], phoneCount);
    chances[static_cast<size_t>(visemeOf(static_cast<Phone>(phone), 0))] += body / total;
    chances[static_cast<size_t>(visemeOf(static_cast<Phone>(phone), 1))] += end / total;
  }
  return chances;
}

std::vector<PhoneLoop::Share> sharesOf(const AcousticModel& model, const Phonotactics& chances) {
  std::vector<std::vector<PhoneLoop::Share>> ofState(stateCount);
  const auto add = [&](int left, int phone, int right, const Senones& senones, float weight) {
    const std::array states{stateOf(StartOfSecond, left, phone), stateOf(MiddleOfSecond, left, phone),
                            stateOf(EndOfFirst, phone, right)};
    for (int i = 0; i < statesInPhone; ++i) {
      auto& shares = ofState[states[i]];
      auto share = std::ranges::find(shares, senones[i], &PhoneLoop::Share::senone);
      if (share == shares.end()) share = shares.insert(share, {static_cast<uint16_t>(states[i]), senones[i], 0});
      share->weight += weight;
    }
  };
  for (const Triphone& triphone : model.triphones()) {
    const int left = static_cast<int>(triphone.left), phone = static_cast<int>(triphone.phone),
              right = static_cast<int>(triphone.right);
    add(left, phone, right, triphone.senones,
        chances.alone[left] * chances.afterOne[left][phone] * chances.afterTwo[left][phone][right]);
  }
  // These count only where no triphone does.
  for (int phone = 0; phone < phoneCount; ++phone) {
    for (int other = 0; other < phoneCount; ++other)
      add(other, phone, other, model.senonesOf(static_cast<Phone>(phone)), 1e-20F);
  }

  std::vector<PhoneLoop::Share> all;
  for (const auto& shares : ofState) {
    float total = 0;
    for (const PhoneLoop::Share& share : shares) total += share.weight;
    for (const auto& [state, senone, weight] : shares) {
      if (weight > 0.02F * total) all.push_back({state, senone, weight / total});
    }
  }
  // Sums into one state would wait for each other.
  std::ranges::stable_sort(all, {}, &PhoneLoop::Share::senone);
  return all;
}

}  // namespace

PhoneLoop::PhoneLoop(const AcousticModel& model, const Phonotactics& chances)
    : shares(sharesOf(model, chances)), nextChances(chances.afterTwo) {
  // Speech in other languages must be able to break the habits of English.
  constexpr float foreign = 0.1F;
  for (PerPair& afterFirst : nextChances) {
    for (PerPhone& next : afterFirst) {
      for (int phone = 0; phone < phoneCount; ++phone)
        next[phone] = std::lerp(next[phone], chances.alone[phone], foreign);
    }
  }
}

Listener::Listener(const PhoneLoop& loop) : loop_(loop), predicted_(stateCount, 1e-6F) {
  constexpr int silence = static_cast<int>(Phone::SIL);
  predicted_[stateOf(MiddleOfSecond, silence, silence)] = 1;
}

float Listener::hear(const std::vector<float>& likelihoods) {
  constexpr size_t batch = 100;
  constexpr size_t hindsight = 30;  // Frames after which more sound no longer changes the verdict on one
  if (pending_.size() == batch + hindsight) settle(batch);

  Frame& frame = pending_.emplace_back(Frame{PerState(stateCount), predicted_});
  for (const auto& [state, senone, weight] : loop_.shares) frame.likelihoods[state] += weight * likelihoods[senone];
  const float likelihood = weigh(frame.forward, frame.likelihoods);
  stepForward(loop_, frame.forward, predicted_);
  return likelihood;
}

std::vector<VisemeChances> Listener::finish() {
  settle(pending_.size());
  return std::move(settled_);
}

void Listener::settle(size_t count) {
  const size_t first = settled_.size();
  settled_.resize(first + count);
  PerState backward(stateCount, 1);
  PerState earlier(stateCount);
  for (size_t i = pending_.size(); i-- > 0;) {
    if (i < count) settled_[first + i] = visemeChancesOf(pending_[i].forward, backward);
    weigh(backward, pending_[i].likelihoods);
    stepBack(loop_, backward, earlier);
    backward.swap(earlier);
  }
  pending_.erase(pending_.begin(), pending_.begin() + static_cast<ptrdiff_t>(count));
}

}  // namespace depthline
