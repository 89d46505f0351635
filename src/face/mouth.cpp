#include "face/mouth.hpp"

#include <numeric>

#include "face/loudness_curve.hpp"
#include "model/mouth_shapes.hpp"

namespace depthline {
namespace {

/// Seconds on each side of a cue's edge in which its shape comes or goes.
constexpr double jawReach = 0.06;
constexpr double lipReach = 0.075;
constexpr double roundingReach = 0.11;  ///< Lips round well before the vowel that needs it

/// Four keys span 50 ms, so a frame falls among them at any rate from 20 a second.
constexpr int shutKeys = 4;
constexpr int shuttingKeys = 4;
constexpr double settling = 0.06;  ///< Seconds between rest and a sound at the very start or end of the audio
constexpr float evenLoudness = 0.9F;

/// Each viseme's share of one key.
using Blend = std::array<float, visemeNames.size()>;

constexpr size_t indexOf(Viseme viseme) { return static_cast<size_t>(viseme); }

/// The blends of the jaw and of the lips, for each key.
struct Articulation {
  std::vector<Blend> jaw;
  std::vector<Blend> lips;
};

/// Has `visit` see the place in `keys`, and the time, of each key from `start` to `end`.
template <class Visit>
void forEachKey(KeyRange keys, double start, double end, const Visit& visit) {
  const auto place = [&](double time) { return std::clamp<double>(time * keyRate, keys.first - 1, keys.last + 1); };
  const int64_t last = std::min<int64_t>(keys.last, std::llround(std::floor(place(end))));
  for (int64_t key = std::max<int64_t>(keys.first, std::llround(std::ceil(place(start)))); key <= last; ++key) {
    visit(key - keys.first, static_cast<double>(key) / keyRate);
  }
}

/// Each cue pulls at the keys around it, by its length and its hold. Where no sound pulls, the mouth rests.
std::vector<Blend> coarticulate(const Utterance& utterance, KeyRange keys, bool lips) {
  const auto holdOf = [&](Viseme viseme) {
    return lips ? mouthShapes[indexOf(viseme)].lipHold : mouthShapes[indexOf(viseme)].jawHold;
  };
  std::vector<Blend> blends(keys.size());
  std::vector<float> quiet(keys.size(), 1);
  for (const MouthCue& cue : utterance.cues) {
    if (cue.viseme == Viseme::Sil) continue;
    const double reach = !lips ? jawReach : cue.viseme >= Viseme::O ? roundingReach : lipReach;
    forEachKey(keys, cue.start - reach, cue.end + reach, [&](size_t at, double time) {
      const auto share = static_cast<float>(glm::smoothstep(-reach, reach, time - cue.start) -
                                            glm::smoothstep(-reach, reach, time - cue.end));
      blends[at][indexOf(cue.viseme)] += share * holdOf(cue.viseme);
      quiet[at] -= share;
    });
  }
  for (size_t at = 0; at < blends.size(); ++at) {
    blends[at][indexOf(Viseme::Sil)] = std::max(quiet[at], 0.F) * holdOf(Viseme::Sil);
    const float total = std::accumulate(blends[at].begin(), blends[at].end(), 0.F);
    for (float& share : blends[at]) share /= total;
  }
  return blends;
}

/// Moves a key's blends a `share` of the way to one viseme.
void pull(Articulation& mouth, size_t at, Viseme viseme, float share) {
  for (Blend* blend : {&mouth.jaw[at], &mouth.lips[at]}) {
    for (float& weight : *blend) weight *= 1 - share;
    (*blend)[indexOf(viseme)] += share;
  }
}

/// Opens the vowels by the voice's loudness, but keeps most of the lips' shape. Consonants need their places.
void followLoudness(Articulation& mouth, const Utterance& utterance, KeyRange keys, float amount) {
  forEachKey(keys, -roundingReach, utterance.duration, [&](size_t at, double time) {
    const float loudness = utterance.loudness.empty() ? evenLoudness : loudnessAround(utterance, time, 0.05);
    const float effort = 0.35F + 0.65F * std::min(loudness, 1.15F);
    for (size_t viseme = indexOf(Viseme::FF); viseme < visemeNames.size(); ++viseme) {
      const bool vowel = viseme >= indexOf(Viseme::AA);
      mouth.jaw[at][viseme] *= amount * (vowel ? effort : 1);
      mouth.lips[at][viseme] *= amount * (vowel ? 0.5F + effort / 2 : 1);
    }
  });
}

/// Rests the mouth at both ends of the audio, whose poses a clip holds through the lead-in and the tail.
void settle(Articulation& mouth, double end, KeyRange keys) {
  forEachKey(keys, -roundingReach, settling, [&](size_t at, double time) {
    pull(mouth, at, Viseme::Sil, static_cast<float>(1 - glm::smoothstep(0.0, settling, time)));
  });
  forEachKey(keys, end - settling, end + roundingReach, [&](size_t at, double time) {
    pull(mouth, at, Viseme::Sil, static_cast<float>(glm::smoothstep(-settling, 0.0, time - end)));
  });
}

/// Shuts the lips on p, b and m, however short they are and whatever their neighbours want.
void shutLips(Articulation& mouth, const Utterance& utterance, KeyRange keys) {
  const int64_t end = KeyRange::around(0, utterance.duration).last;
  for (const MouthCue& cue : utterance.cues) {
    if (cue.viseme != Viseme::PP) continue;
    const int64_t length = std::max<int64_t>(shutKeys, std::llround((cue.end - cue.start) * keyRate) - 1);
    const int64_t centred = std::llround((cue.start + cue.end) / 2 * keyRate - (length - 1) / 2.0 - 0.25);
    const int64_t first = std::max<int64_t>(1, std::min(centred, end - length));
    const int64_t last = first + length - 1;
    const int64_t stop = std::min({last + shuttingKeys, end - 1, keys.last});
    for (int64_t key = std::max<int64_t>(first - shuttingKeys, 1); key <= stop; ++key) {
      const auto away = static_cast<float>(std::max({first - key, key - last, int64_t{0}}));
      const float open = away / shuttingKeys;
      pull(mouth, key - keys.first, Viseme::PP, (1 - open) * (1 - open));
    }
  }
}

void addVisemes(Clip& clip, const Articulation& mouth, KeyRange keys) {
  std::vector<float> weights(keys.size());
  for (size_t viseme = indexOf(Viseme::PP); viseme < visemeNames.size(); ++viseme) {
    // A viseme moves jaw and lips at once. The open vowels are mostly jaw, and the rest mostly lips.
    const float jaw = mouthShapes[viseme].arkit[0] > 0.3F ? 0.8F : 0.4F;
    for (size_t at = 0; at < weights.size(); ++at)
      weights[at] = glm::mix(mouth.lips[at][viseme], mouth.jaw[at][viseme], jaw);
    addWeights(clip, visemeNames[viseme], keys, weights);
  }
}

void addArkit(Clip& clip, const Articulation& mouth, KeyRange keys) {
  std::vector<float> weights(keys.size());
  for (size_t target = 0; target < arkitMouthNames.size(); ++target) {
    std::ranges::transform(target == 0 ? mouth.jaw : mouth.lips, weights.begin(), [&](const Blend& blend) {
      float weight = 0;
      for (size_t viseme = 0; viseme < blend.size(); ++viseme)
        weight += blend[viseme] * mouthShapes[viseme].arkit[target];
      return weight;
    });
    addWeights(clip, arkitMouthNames[target], keys, weights);
  }
}

}  // namespace

void addMouth(Clip& clip, const Utterance& utterance, KeyRange keys, float amount) {
  Articulation mouth{coarticulate(utterance, keys, false), coarticulate(utterance, keys, true)};
  followLoudness(mouth, utterance, keys, amount);
  settle(mouth, utterance.duration, keys);
  shutLips(mouth, utterance, keys);
  addArkit(clip, mouth, keys);
  addVisemes(clip, mouth, keys);
}

}  // namespace depthline
