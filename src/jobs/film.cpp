#include "jobs/film.hpp"

#include "face/loudness_curve.hpp"
#include "jobs/soundtrack.hpp"
#include "render/relief.hpp"
#include "scene/film_table.hpp"
#include "speech/loudness.hpp"

namespace depthline {
namespace {

constexpr double stillLifeSeconds = 5;

double lengthOrDefault(double seconds) { return seconds > 0 ? checkedFilmLength(seconds) : stillLifeSeconds; }

/// How often motion blurs that follow each other draw one frame.
double subframesOf(const Setting& passes) {
  double count = 1;
  for (const Setting& pass : passes.items) {
    if (pass.text == "motion_blur") count *= pass["samples"].number();
    if (pass.text == "layer") count *= subframesOf(pass["passes"]);
  }
  return count;
}

std::unique_ptr<DepthFile> depthFileOf(const Scene& scene, const Notify& notify) {
  const Setting& depth = scene["depth"];
  if (!depth["path"]) return nullptr;
  if (scene["look"].text == "model") throw InputError("depth.path: the model look needs a model; choose another look");
  const auto values = static_cast<DepthValues>(depth["values"].integer());
  return withContext("depth.path", [&] {
    return std::make_unique<DepthFile>(depth["path"].text, values, scene["output"]["fps"].rate(), notify);
  });
}

/// A repeated model is framed in one copy.
float framedAspect(const Scene& scene, ivec2 size) {
  const vec2 shape = scene["look"].text == "model" ? size : copySize(scene, size);
  return shape.x / shape.y;
}

/// That of the file, by the film's time, before any gain or fade.
std::function<float(double)> musicLoudnessOf(const Setting& music) {
  const Path path = music["path"].text;
  const double length = audioDuration(path);
  Utterance curve;
  curve.loudness = loudnessOf(recordingOf(path));
  const auto once = [curve](double time) { return loudnessAround(curve, time, 0.08); };
  if (!music["loop"].flag() || length <= 0) return once;
  return [once, length](double time) {
    // The smoothing reaches over the seam.
    const double within = std::fmod(time, length);
    return std::min(once(within - length) + once(within) + once(within + length), 1.0F);
  };
}

}  // namespace

Film::Film(const Scene& scene, ivec2 size, Assets& assets, const Notify& notify)
    : scene_(scene),
      size_(size),
      leadIn_(scene["lead_in"].number()),
      narration_(scene, assets, notify),
      depthFile_(depthFileOf(scene, notify)),
      cast_(depthFile_ ? nullptr
                       : std::make_unique<Cast>(scene, framedAspect(scene, size), narration_, assets, notify)),
      titles_(scene, captionsNeedWords(scene) ? narration_.words() : std::span<const Word>(), size, assets),
      duration_(narration_.filmDuration().value_or(0)) {
  if (duration_ == 0) duration_ = lengthOrDefault(cast_ ? cast_->duration() : depthFile_->duration());
  if (constexpr double most = 4096; subframesOf(scene["post"]) > most) {
    throw InputError("post: the samples of its motion blurs multiply to {:g} sub-frames; at most {} would do",
                     subframesOf(scene["post"]), most);
  }
  if (narration_ || !scene.settings.followsLoudness()) return;
  if (scene["music"]) {
    musicLoudness_ = withContext("music", [&] { return musicLoudnessOf(musicObject(scene["music"])); });
  } else {
    notify("a key follows the loudness of the sound, and there is none; give audio, say or music");
  }
}

Moment Film::momentAt(double time) const {
  const float loudness = musicLoudness_ ? musicLoudness_(time) : narration_.loudnessAt(time - leadIn_);
  return {time, loudness, scene_["seed"].integer()};
}

Shot Film::shotAt(double time) const {
  const Moment moment = momentAt(time);
  if (depthFile_)
    return {.scene = &scene_,
            .size = size_,
            .moment = moment,
            .overlay = titles_.at(moment),
            .depthMap = depthFile_->at(time)};
  return {&scene_, size_, moment, cast_->pose(moment), cast_->lens(moment), titles_.at(moment)};
}

std::unique_ptr<AudioSource> Film::sound(const Notify& notify) const {
  constexpr double unnoticed = 0.05;
  if (const double end = leadIn_ + narration_.duration(); narration_ && end > duration_ + unnoticed) {
    notify(fmt::format("duration: {:g} s cuts off the speech, which ends at {:.2f} s; without a duration, all is heard",
                       duration_, end));
  }
  const AudioOpener speech = [&] { return narration_.open(); };
  return blamingScene(scene_, [&] { return openSoundtrack(scene_, speech, duration_, notify); });
}

}  // namespace depthline
