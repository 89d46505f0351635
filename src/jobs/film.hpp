#pragma once

#include "jobs/cast.hpp"
#include "jobs/titles.hpp"
#include "media/depth_file.hpp"
#include "render/shot.hpp"

namespace depthline {

/// A scene with every file that its pictures need loaded and checked. The scene and the assets must outlive it.
class Film {
 public:
  Film(const Scene& scene, ivec2 size, Assets& assets, const Notify& notify);

  const Scene& scene() const { return scene_; }
  double duration() const { return duration_; }
  Rate rate() const { return scene_["output"]["fps"].rate(); }
  int64_t frames() const { return rate().framesIn(duration_); }
  Lens lensAt(double time) const { return cast_ ? cast_->lens(momentAt(time)) : Lens(); }
  const Titles& titles() const { return titles_; }

  /// Takes any time, in any order.
  Shot shotAt(double time) const;

  /// The sound track from time 0; null if there is none. It reads and checks the music, measures the loudness,
  /// and gives notice of speech that the film cuts short.
  std::unique_ptr<AudioSource> sound(const Notify& notify) const;

 private:
  Moment momentAt(double time) const;

  const Scene& scene_;
  ivec2 size_;
  double leadIn_;
  Narration narration_;
  std::function<float(double)> musicLoudness_;  ///< Null unless keys follow it, for want of speech
  std::unique_ptr<DepthFile> depthFile_;
  std::unique_ptr<Cast> cast_;  ///< Null if there is a depth file
  Titles titles_;
  double duration_;
};

/// Runs `work`, and names the scene's file, if it has one, in any InputError.
template <class Work>
decltype(auto) blamingScene(const Scene& scene, Work&& work) {
  return scene.files.empty() ? work() : withContext(scene.files[0].string(), work);
}

}  // namespace depthline
