#include "render/post_steps.hpp"

#include "core/error.hpp"
#include "render/plate.hpp"
#include "render/reducer.hpp"

namespace depthline {
namespace {

/// OpenGL promises a shader 16 textures, and the look, the background and the overlay need up to five.
constexpr size_t longestRun = 11;

void append(std::vector<Step>& steps, std::span<const Setting> passes) {
  for (const Setting& pass : passes) {
    if (steps.size() % (longestRun + 1) == longestRun) steps.push_back({Step::Role::Store, &pass, Reads::Nearby});
    const size_t first = steps.size();
    const Reads reads = kindOf(pass).reads;
    if (reads == Reads::Layer) {
      steps.push_back({Step::Role::Copy, &pass});
      append(steps, pass["passes"].items);
    }
    steps.push_back({Step::Role::Pass, &pass, reads, first});
  }
}

Canvas widened(const Canvas& canvas, vec2 heights) {
  // Filters and the blocks of a reduction reach a few pixels further.
  const ivec2 margin = blockSide * (ivec2(heights * static_cast<float>(canvas.frame.y)) / blockSide + 4);
  return {canvas.frame, Rect{canvas.rect.origin - margin, canvas.rect.size + 2 * margin}.within({{}, canvas.frame})};
}

Canvas neededBy(const Step& step, const Shot& shot, const Canvas& wanted) {
  const Canvas common = Reducer::commonCanvas(shot);
  const vec2 reach = step.reach(shot);
  switch (step.reads) {
    case Reads::Glow:
      return common;
    case Reads::Nearby:
      return widened(wanted, reach);
    case Reads::Blurred:
      // The blur ends within 3.4 sigmas, and the centre of a cell lies within 2.4.
      return reach.y * static_cast<float>(common.frame.y) >= Reducer::sigma ? common : widened(wanted, 5.8F * reach);
    default:
      // These are dear, so all tiles share them where they can, and so does a canvas of half the size.
      if (2 * wanted.frame == shot.size) return Canvas::whole(shot.size);
      return step.reads == Reads::Anything || Plate::holds(wanted.frame) ? Canvas::whole(wanted.frame) : wanted;
  }
}

}  // namespace

vec2 Step::reach(const Shot& shot) const {
  return hasReach() ? kindOf(*pass).reach(*pass, {shot.moment, shot.rate(), shot.aspect()}) : vec2(0);
}

std::vector<Step> stepsOf(std::span<const Setting> passes) {
  std::vector<Step> steps;
  append(steps, passes);
  return steps;
}

Run runBefore(std::span<const Step> steps, size_t end, const Shot& shot) {
  Run run;
  std::vector<size_t> copies;  // That the layers met so far are waiting for
  for (size_t i = end; i-- > 0 && run.fromLook;) {
    const Step& step = steps[i];
    if (step.hasReach() && step.reach(shot) == vec2(0)) continue;
    if (step.role == Step::Role::Copy && copies.empty()) continue;
    run.steps.push_back(i);
    if (step.role == Step::Role::Copy) copies.pop_back();
    if (step.reads == Reads::Layer) copies.push_back(step.copy);
    if (!step.restarts()) continue;
    run.fromLook = !copies.empty();
    if (!copies.empty()) i = copies.back() + 1;
  }
  return run;
}

Canvas canvasBefore(const Step& step, const Shot& shot, const Canvas& wanted) {
  const Canvas canvas = neededBy(step, shot, wanted);
  if (Plate::holds(canvas.rect.size)) return canvas;
  if (step.reads == Reads::Anything) {
    throw InputError(
        "post: the shader {} may read any pixel, so it cannot be drawn in tiles; it takes frames of up to "
        "8192x4608 pixels, not {}x{}",
        (*step.pass)["path"].text, wanted.frame.x, wanted.frame.y);
  }
  throw InputError("post: {} reaches too far for a frame of {}x{}; lessen it, or set output.tile lower",
                   step.pass->text, wanted.frame.x, wanted.frame.y);
}

}  // namespace depthline
