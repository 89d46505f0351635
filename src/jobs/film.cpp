#include "jobs/film.hpp"

#include "jobs/soundtrack.hpp"
#include "render/relief.hpp"

namespace depthline {
namespace {

constexpr double stillLifeSeconds = 5;

double lengthOrDefault(double seconds) { return seconds > 0 ? seconds : stillLifeSeconds; }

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
      duration_(narration_.filmDuration().value_or(
          lengthOrDefault(cast_ ? cast_->duration() : depthFile_->duration()))) {
  if (!narration_ && scene.settings.followsLoudness()) {
    notify("a key follows the loudness of the speech, and there is none; give audio or say");
  }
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
