#include "render/post_chain.hpp"

#include "scene/passes.hpp"

namespace depthline {

void PostChain::prepare(const Shot& shot, Look& look, std::span<const Setting> passes) {
  shot_ = &shot;
  look_ = &look;
  passes_ = passes;
  for (size_t i = 0; i < passes.size(); ++i) {
    if (readsOf(passes[i].text) != Reads::Reduced) continue;
    Fusion fusion = fuse(Glow::canvasFor(shot), i);
    fusion.addPass(passes[i], "Source");
    glows_[i].update(programs_, fusion, passes[i]["radius"].vector(shot.moment).x);
  }
}

Fusion PostChain::fuse(const Canvas& canvas, size_t count) {
  Fusion fusion(*shot_, canvas);
  look_->supply(*shot_, fusion);
  for (size_t i = 0; i < count; ++i) {
    if (readsOf(passes_[i].text) == Reads::Reduced) {
      const Glow& glow = glows_.at(i);
      fusion.addPass(passes_[i], glow.texture(), glow.scaleOn(canvas));
    } else {
      fusion.addPass(passes_[i]);
    }
  }
  return fusion;
}

}  // namespace depthline
