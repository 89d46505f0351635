#include "face/animate.hpp"

#include "face/keys.hpp"
#include "face/loudness_curve.hpp"
#include "face/mouth.hpp"

namespace depthline {
namespace {

constexpr double blinkPeriod = 3.4;  ///< Mean seconds between blinks
constexpr double lidsFall = 0.07;
constexpr double lidsShut = 0.07;  ///< Long enough for a frame to see, wherever the keys fall
constexpr double lidsRise = 0.16;
constexpr double glancePeriod = 1.1;
constexpr double saccade = 0.06;
constexpr float eyeRange = 0.6F;  ///< Radians that an eye turns at the full weight of an ARKit target

enum class Stream { Blink, GlanceTime, GlanceAway, GlanceX, GlanceY, Brow, Nod, Shake, Sway };

/// Random numbers that are looked up, not drawn in turn, so that no moment depends on another.
struct Dice {
  uint32_t seed;

  /// From -1 to 1. `lane` tells apart several uses of a stream.
  float at(Stream stream, int64_t index, int lane = 0) const {
    uint64_t bits = seed;
    for (const int64_t word : {static_cast<int64_t>(stream), index, int64_t{lane}}) {
      bits = (bits + word + 1) * 0x9E3779B97F4A7C15;
      bits = (bits ^ (bits >> 29)) * 0xBF58476D1CE4E5B9;
      bits ^= bits >> 32;
    }
    return static_cast<float>(bits >> 40) / (1 << 23) - 1;
  }

  /// Wanders smoothly between -1 and 1, with a new goal for each `period`.
  float drift(Stream stream, int lane, double time, double period) const {
    const double place = time / period + at(stream, 0, -1 - lane);
    const int64_t index = std::llround(std::floor(place));
    const auto share = static_cast<float>(glm::smoothstep(0.0, 1.0, place - index));
    return glm::mix(at(stream, index, lane), at(stream, index + 1, lane), share);
  }
};

/// From 0 up to 1 at `time` 0, and after `hold` back down.
float pulse(double time, double rise, double hold, double fall) {
  return static_cast<float>(glm::smoothstep(-rise, 0.0, time) - glm::smoothstep(hold, hold + fall, time));
}

template <class Sample>
auto sampled(KeyRange keys, const Sample& sample) {
  std::vector<decltype(sample(0.0))> values;
  values.reserve(keys.size());
  for (int64_t key = keys.first; key <= keys.last; ++key) values.push_back(sample(static_cast<double>(key) / keyRate));
  return values;
}

/// The times of stressed syllables: those that are the loudest of their second or so.
std::vector<double> accentsOf(const Utterance& utterance) {
  constexpr size_t reach = 40;
  std::vector<float> smooth(utterance.loudness.size());
  for (size_t at = 0; at < smooth.size(); ++at)
    smooth[at] = loudnessAround(utterance, at / Utterance::loudnessRate, 0.08);
  std::vector<double> accents;
  for (size_t at = 0; at < smooth.size(); ++at) {
    const float* around = smooth.data() + at - std::min(at, reach);
    const float* loudest = std::max_element<const float*>(around, smooth.data() + std::min(smooth.size(), at + reach));
    if (loudest == &smooth[at] && smooth[at] > 0.6F) accents.push_back(at / Utterance::loudnessRate);
  }
  return accents;
}

/// What moves a face besides its mouth, as functions of time.
struct Life {
  const FaceOptions& options;
  double speechEnd;
  std::vector<double> accents;
  Dice dice{options.seed};

  /// The sum of `effect(index, seconds since)` over the accents within a second.
  template <class Effect>
  auto onAccents(double time, const Effect& effect) const {
    decltype(effect(0, 0.0)) sum{0};
    for (auto at = std::ranges::lower_bound(accents, time - 1); at != accents.end() && *at < time + 1; ++at) {
      sum += effect(at - accents.begin(), time - *at);
    }
    return sum;
  }

  float blink(double time) const {
    const double period = blinkPeriod / options.blinks;
    const int64_t slot = std::llround(std::floor(time / period));
    const double moment = (slot + 0.45 + 0.35 * dice.at(Stream::Blink, slot)) * period;
    // The eyes are open in a film's first frame, and in the pose that an exported clip ends on.
    for (const double open : {-options.leadIn, speechEnd}) {
      if (open > moment - lidsFall - 0.1 && open < moment + lidsShut + lidsRise) return 0;
    }
    return pulse(time - moment, lidsFall, lidsShut, lidsRise);
  }

  /// Mostly at the viewer, and now and then aside.
  vec2 fixation(int64_t slot) const {
    const vec2 way(dice.at(Stream::GlanceX, slot), dice.at(Stream::GlanceY, slot));
    const bool away = slot != -1 && dice.at(Stream::GlanceAway, slot) > 0.4F;
    return way * (away ? vec2(0.3F, 0.14F) : vec2(0.06F, 0.04F));
  }

  /// In ARKit's weights: to the face's left, and down.
  vec2 gaze(double time) const {
    const int64_t slot = std::llround(std::floor(time / glancePeriod));
    const double moment = (slot + 0.5 + 0.4 * dice.at(Stream::GlanceTime, slot)) * glancePeriod;
    const auto share = static_cast<float>(glm::smoothstep(0.0, saccade, time - moment));
    return options.gaze * glm::mix(fixation(slot - 1), fixation(slot), share);
  }

  float brows(double time) const {
    return options.brows * onAccents(time, [&](int64_t accent, double since) {
             const float chance = dice.at(Stream::Brow, accent);
             return chance > 0 ? (0.15F + 0.2F * chance) * pulse(since + 0.05, 0.18, 0.15, 0.45) : 0;
           });
  }

  vec3 head(double time) const {
    vec3 sway(0);
    for (int axis = 0; axis < 3; ++axis) {
      sway[axis] = dice.drift(Stream::Sway, axis, time, 2.3) + 0.3F * dice.drift(Stream::Sway, axis + 3, time, 0.9);
    }
    const vec3 nods = onAccents(time, [&](int64_t accent, double since) {
      const vec3 nod(1.1F + 0.6F * dice.at(Stream::Nod, accent), 0.9F * dice.at(Stream::Shake, accent), 0);
      return nod * (pulse(since - 0.05, 0.22, 0, 0.45) - 0.35F * pulse(since + 0.17, 0.3, 0, 0.22));
    });
    return options.head * glm::radians(sway * vec3(0.9F, 1.8F, 0.8F) + nods);
  }
};

void addGaze(Clip& clip, const Life& life, KeyRange keys) {
  const std::pair<const char*, vec2> ways[] = {{"eyeLookDown*", {0, 1}},   {"eyeLookUp*", {0, -1}},
                                               {"eyeLookOutLeft", {1, 0}}, {"eyeLookInRight", {1, 0}},
                                               {"eyeLookInLeft", {-1, 0}}, {"eyeLookOutRight", {-1, 0}}};
  for (const auto& way : ways) {
    addWeights(clip, way.first, keys,
               sampled(keys, [&](double time) { return glm::dot(life.gaze(time), way.second); }));
  }
  const std::vector<vec3> angles = sampled(keys, [&](double time) {
    const vec2 gaze = life.gaze(time) * eyeRange;
    return vec3(gaze.y, gaze.x, 0);
  });
  for (const FaceJoint eye : {FaceJoint::LeftEye, FaceJoint::RightEye}) addTurn(clip, eye, keys, angles);
}

void addBrows(Clip& clip, const Life& life, KeyRange keys) {
  const std::vector<float> weights = sampled(keys, [&](double time) { return life.brows(time); });
  for (const char* name : {"browInnerUp", "browOuterUp*"}) addWeights(clip, name, keys, weights);
}

}  // namespace

Clip animateFace(const Utterance& utterance, const FaceOptions& options) {
  const double end = options.duration ? *options.duration - options.leadIn : utterance.duration;
  const KeyRange keys = KeyRange::around(-options.leadIn, end);
  const Life life{options, utterance.duration, accentsOf(utterance)};
  const bool speaks = !utterance.cues.empty();

  Clip clip{.name = "lipsync", .bothRigs = true, .lipSync = true};
  if (speaks && options.mouth > 0) addMouth(clip, utterance, keys, options.mouth);
  if (options.blinks > 0)
    addWeights(clip, "eyeBlink*", keys, sampled(keys, [&](double time) { return life.blink(time); }));
  if (options.gaze > 0) addGaze(clip, life, keys);
  if (speaks && options.brows > 0) addBrows(clip, life, keys);
  if (options.head > 0)
    addTurn(clip, FaceJoint::Head, keys, sampled(keys, [&](double time) { return life.head(time); }));
  return clip;
}

}  // namespace depthline
