#include "regress/take.hpp"

#include <utility>

#include "jobs/plan.hpp"

namespace depthline {
namespace {

ivec2 sizeOf(const Scene& scene) {
  constexpr int64_t mostPixels = int64_t{8192} * 4320;
  const ivec2 size(scene["output"]["width"].integer(), scene["output"]["height"].integer());
  if (int64_t{size.x} * size.y > mostPixels) {
    throw InputError("output: {}x{} is too large to compare; up to {} pixels would do", size.x, size.y, mostPixels);
  }
  return size;
}

std::set<int64_t> framesOf(const Film& film) {
  const Setting& chosen = film.scene()["test"]["frames"];
  if (!chosen) return {0, film.frames() / 2, film.frames() - 1};
  std::set<int64_t> frames;
  for (const Setting& frame : chosen.items) frames.insert(frame.integer());
  if (const int64_t last = *frames.rbegin(); last >= film.frames()) {
    throw InputError("test.frames: found {}; the scene has frames 0 to {}", last, film.frames() - 1);
  }
  return frames;
}

}  // namespace

Take::Take(const Path& file, const std::vector<Override>& overrides, Assets& assets, const Notify& notify)
    : scene_(loadScene(file, overrides)),
      size_(blamingScene(scene_, [&] { return sizeOf(scene_); })),
      format_(blamingScene(scene_, [&] { return planOf(scene_, "reference.png", notify).format; })),
      film_(blamingScene(scene_, [&] { return Film(scene_, size_, assets, notify); })),
      frames_(blamingScene(scene_, [&] { return framesOf(film_); })) {}

Picture Take::draw(Renderer& renderer, int64_t frame) {
  if (!std::exchange(started_, true)) {
    renderer.start(
        scene_, [this](double time) { return film_.shotAt(time); }, format_);
  }
  renderer.begin(film_.rate().timeOf(frame));
  Picture picture;
  renderer.draw(0, size_.y, picture);
  return picture;
}

}  // namespace depthline
