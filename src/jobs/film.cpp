#include "jobs/film.hpp"

#include "jobs/soundtrack.hpp"

namespace depthline {
namespace {

constexpr double stillLifeSeconds = 5;

double durationOf(const Cast& cast) { return cast.duration() > 0 ? cast.duration() : stillLifeSeconds; }

}  // namespace

Film::Film(const Scene& scene, ivec2 size, Assets& assets, const Notify& notify)
    : scene_(scene),
      size_(size),
      leadIn_(scene["lead_in"].number()),
      narration_(scene, assets, notify),
      cast_(scene, static_cast<float>(size.x) / static_cast<float>(size.y), narration_, assets, notify),
      titles_(scene, captionsNeedWords(scene) ? narration_.words() : std::span<const Word>(), size, assets),
      duration_(narration_.filmDuration().value_or(durationOf(cast_))) {
  if (!narration_ && scene.settings.followsLoudness()) {
    notify("a key follows the loudness of the speech, and there is none; give audio or say");
  }
}

Shot Film::shotAt(double time) const {
  const Moment moment = momentAt(time);
  return {&scene_, size_, moment, cast_.pose(moment), cast_.lens(moment), titles_.at(moment)};
}

std::unique_ptr<AudioSource> Film::sound(const Notify& notify) const {
  const AudioOpener speech = [&] { return narration_.open(); };
  return blamingScene(scene_, [&] { return openSoundtrack(scene_, speech, duration_, notify); });
}

void refuseToOverwrite(const std::vector<Path>& inputs, const Path& output) {
  for (const Path& input : inputs) {
    if (std::error_code absent; std::filesystem::equivalent(input, output, absent)) {
      throw InputError("{} is an input; choose another output", output.string());
    }
  }
}

}  // namespace depthline
