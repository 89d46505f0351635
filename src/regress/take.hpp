#pragma once

#include <set>

#include "jobs/film.hpp"
#include "render/renderer.hpp"

namespace depthline {

/// The chosen frames of a test's scene, as `render` would put them in PNGs. The assets must outlive it.
class Take {
 public:
  /// Loads and checks the scene and its files.
  Take(const Path& file, const std::vector<Override>& overrides, Assets& assets, const Notify& notify);
  Take(const Take&) = delete;
  Take& operator=(const Take&) = delete;

  const Film& film() const { return film_; }
  const std::set<int64_t>& frames() const { return frames_; }

  /// The renderer must draw nothing else between the frames of one take.
  Picture draw(Renderer& renderer, int64_t frame);

 private:
  Scene scene_;
  ivec2 size_;
  PixelFormat format_;
  Film film_;
  std::set<int64_t> frames_;
  bool started_ = false;
};

}  // namespace depthline
