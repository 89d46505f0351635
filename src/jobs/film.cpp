#include "jobs/film.hpp"

namespace depthline {
namespace {

constexpr double stillLifeSeconds = 5;

double durationOf(const Scene& scene, const Performance& performance) {
  // Decoding all of the audio also checks it before the first frame.
  const double spoken = scene["audio"] ? withContext("audio", [&] { return audioDuration(scene["audio"].text); }) : 0;
  if (scene["duration"]) return scene["duration"].number();
  if (spoken > 0) return spoken;
  return performance.duration() > 0 ? performance.duration() : stillLifeSeconds;
}

}  // namespace

Film::Film(const Scene& scene, ivec2 size, const Notify& notify)
    : scene_(scene),
      size_(size),
      actor_(scene["model"], static_cast<float>(size.x) / static_cast<float>(size.y)),
      duration_(durationOf(scene, actor_.performance())) {
  for (const std::string& notice : actor_.performance().notices()) notify(notice);
}

Shot Film::shotAt(double time) const {
  const Moment moment{time};
  return {&scene_, size_, moment, actor_.pose(moment), actor_.lens()};
}

std::unique_ptr<AudioSource> Film::sound() const { return scene_["audio"] ? openAudio(scene_["audio"].text) : nullptr; }

}  // namespace depthline
