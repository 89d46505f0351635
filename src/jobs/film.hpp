#pragma once

#include "core/error.hpp"
#include "jobs/actor.hpp"
#include "media/audio.hpp"
#include "render/shot.hpp"

namespace depthline {

/// A scene with every file that it names loaded and checked. The scene must outlive it.
class Film {
 public:
  Film(const Scene& scene, ivec2 size, const Notify& notify);

  double duration() const { return duration_; }
  Rate rate() const { return scene_["output"]["fps"].rate(); }
  int64_t frames() const { return rate().framesIn(duration_); }
  const Lens& lens() const { return actor_.lens(); }

  Shot shotAt(double time) const;

  /// The sound track from time 0; null if there is none.
  std::unique_ptr<AudioSource> sound() const;

 private:
  const Scene& scene_;
  ivec2 size_;
  Actor actor_;
  double duration_;
};

/// Runs `work`, and names the scene's file, if it has one, in any InputError.
template <class Work>
decltype(auto) blamingScene(const Scene& scene, Work&& work) {
  return scene.files.empty() ? work() : withContext(scene.files[0].string(), work);
}

}  // namespace depthline
