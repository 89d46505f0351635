#include "jobs/soundtrack.hpp"

#include "media/cut_off.hpp"
#include "media/levels.hpp"
#include "media/mix.hpp"
#include "scene/film_table.hpp"

namespace depthline {
namespace {

/// Leaves room for the peaks that AAC and a player's resampling add between samples.
constexpr double ceilingDecibels = -1.5;

double ramp(double elapsed, double length) { return elapsed < length ? glm::smoothstep(0.0, length, elapsed) : 1; }

AudioOpener musicOpener(const Setting& music, AudioSource* voice, double duration, const Notify& notify) {
  const Path path = music["path"].text;
  const double length = audioDuration(path);
  noteIfSoundIsCutOff(path, length, notify);
  const bool repeats = music["loop"].flag() && length < duration;
  if (constexpr double shortestLoop = 0.05; repeats && length < shortestLoop) {
    throw InputError("{} lasts {:.3f} s; a loop needs {} s or more", path.string(), length, shortestLoop);
  }
  const double end = repeats ? duration : std::min(length, duration);
  const auto gainAt = [end, gain = music["gain"].number(), duck = music["duck"].number(), fade = music["fade"].at({}),
                       ducking = voice != nullptr ? std::optional<Ducking>(*voice) : std::nullopt](double time) {
    return gainOf(gain - (ducking ? duck * ducking->at(time) : 0)) * ramp(time, fade.x) * ramp(end - time, fade.y);
  };
  const AudioOpener once = [path] { return openAudio(path); };
  return [=] { return amplified(repeats ? looped(once) : once(), end, gainAt); };
}

std::unique_ptr<AudioSource> mastered(const AudioOpener& mix, double decibels, double duration) {
  return limited(amplified(mix(), duration, [gain = gainOf(decibels)](double) { return gain; }),
                 gainOf(ceilingDecibels));
}

/// Limiting takes loudness away, so the gain is corrected until what comes out is on target.
double decibelsToReach(double target, const AudioOpener& mix, double duration, const Notify& notify) {
  constexpr int mostPasses = 5;
  constexpr double closeEnough = 0.15;
  constexpr double audible = 1;
  const auto original = loudnessOf(*mix(), duration);
  if (!original) {
    notify("output.loudness: the sound is silent, and stays so");
    return 0;
  }
  double decibels = target - *original;
  for (int pass = 1;; ++pass) {
    const double shortfall = target - loudnessOf(*mastered(mix, decibels, duration), duration).value_or(target);
    if (std::abs(shortfall) > closeEnough && pass < mostPasses) {
      decibels += shortfall;
      continue;
    }
    if (shortfall > audible) {
      notify(fmt::format("output.loudness: without clipping, the sound reaches {:.1f} LUFS, not {}", target - shortfall,
                         target));
    }
    return decibels;
  }
}

}  // namespace

std::unique_ptr<AudioSource> openSoundtrack(const Scene& scene, const AudioOpener& openSpeech, double duration,
                                            const Notify& notify) {
  const Setting music = musicObject(scene["music"]);
  const Setting& loudness = scene["output"]["loudness"];
  const AudioOpener voice = [&] {
    auto speech = openSpeech();
    return speech ? delayed(std::move(speech), scene["lead_in"].number()) : nullptr;
  };
  auto speech = voice();
  if (!music && (!loudness || !speech)) return speech;

  AudioOpener mix = voice;
  if (music) {
    const AudioOpener backing =
        withContext("music", [&] { return musicOpener(music, speech.get(), duration, notify); });
    mix = speech ? [&voice, backing] { return mixed(voice(), backing()); } : backing;
  }
  return mastered(mix, loudness ? decibelsToReach(loudness.number(), mix, duration, notify) : 0, duration);
}

}  // namespace depthline
