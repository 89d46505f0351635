#include "render/post_chain.hpp"

#include "core/error.hpp"
#include "render/background.hpp"
#include "render/uniforms.hpp"

namespace depthline {
namespace {

/// A trail that has sunk below this is gone; see post/afterimage.glsl.
constexpr double faintestTrail = 0.1;

void addLut(Fusion& fusion, const Setting& pass, const SceneFiles::Lut& lut) {
  const std::string name = fusion.declare(pass);
  fusion.declare("samplerBuffer", name + "Entries", [&lut, name](gl::Program& program) {
    program.set(name + "Entries", lut.view);
    for (const auto& [member, table] : {std::pair{".curves", lut.cube.curves}, {".lattice", lut.cube.lattice}}) {
      program.set(name + member + ".size", table.size);
      program.set(name + member + ".least", table.least);
      program.set(name + member + ".most", table.most);
    }
  });
  fusion.call(pass, name,
              fmt::format("color, {}Entries, {}, {}", name, lut.cube.curves.size > 0, lut.cube.lattice.size > 0));
}

}  // namespace

void PostChain::start(const Shots& shots, Look& look, std::span<const Setting> passes, bool precise) {
  shots_ = &shots;
  look_ = &look;
  precise_ = precise;
  steps_ = stepsOf(passes);
  lookTime_.reset();
  // Textures that the last film did not use go, and the rest wait for a film like it.
  std::erase_if(drawn_, [](const auto& entry) { return !entry.second.time; });
  for (auto& [key, drawn] : drawn_) drawn.time.reset();
}

void PostChain::prepareLook(const Shot& shot) {
  programs_.enter("look");
  if (lookTime_ != shot.moment.time) look_->prepare(shot, precise_);
  lookTime_ = shot.moment.time;
}

Rect PostChain::glowingPart(const Shot& shot, const Canvas& whole, size_t step) {
  const float threshold = (*steps_[step].pass)["threshold"].vector(shot.moment).x;
  const Setting& background = shot["background"];
  const bool dark = !background.is(Kind::Group) && luminanceOf(background.vector(shot.moment)) <= threshold;
  if (!dark || !runBefore(steps_, step, shot).steps.empty()) return whole.rect;
  prepareLook(shot);
  return look_->brighterThan(shot, whole, threshold);
}

Fusion PostChain::fuse(const Shot& shot, const Canvas& canvas) {
  // Passes that move or resample pixels need a line and its gap apart, so a small frame is drawn larger.
  const int factor = std::min(piecesIn(smallHeight, canvas.frame.y), 3);
  if (factor == 1 || std::ranges::none_of(steps_, &Step::hasReach) || !Plate::holds(factor * canvas.frame)) {
    return fuse(shot, canvas, steps_.size());
  }
  Fusion fusion(shot, canvas);
  enlarged_.allocate({factor * canvas.frame, {factor * canvas.rect.origin, factor * canvas.rect.size}}, precise_);
  fill(enlarged_, shot, steps_.size());
  fusion.add("fused/blank.glsl");
  fusion.add("fused/shrink.glsl");
  fusion.define("SHRINK", factor);
  fusion.declare("Sampled", "enlarged",
                 [this](gl::Program& program) { enlarged_.sampled().bind(program, "enlarged"); });
  fusion.addSteps("", "color = shrunk(enlarged, i);");
  return fusion;
}

Fusion PostChain::fuse(const Shot& shot, const Canvas& canvas, size_t end) {
  // Drawing for a step may draw over what earlier steps and the look hold, but never what later steps do.
  const Run run = runBefore(steps_, end, shot);
  std::vector<const Drawn*> drawn;
  for (const size_t step : run.steps) {
    const bool draws = steps_[step].restarts() || steps_[step].reads == Reads::Glow;
    drawn.push_back(draws ? &draw(shot, canvas, step) : nullptr);
  }

  Fusion fusion(shot, canvas);
  if (run.fromLook) {
    prepareLook(shot);
    supplyBackground(fusion, files_);
    look_->supply(shot, fusion);
  } else {
    fusion.add("fused/blank.glsl");
  }
  programs_.enter(end < steps_.size() ? steps_[end].pass->text : "passes and packing");
  for (size_t i = run.steps.size(); i-- > 0;) addStep(fusion, run.steps[i], drawn[i]);
  return fusion;
}

void PostChain::addStep(Fusion& fusion, size_t step, const Drawn* drawn) {
  const Step& it = steps_[step];
  const Setting& pass = *it.pass;
  if (it.role == Step::Role::Copy) return fusion.addSteps("", fmt::format("vec4 copy{} = color;", step));
  if (it.reads == Reads::Pixel) return fusion.addPass(pass);
  if (it.reads == Reads::Table) return addLut(fusion, pass, files_.lut(pass["path"].text));
  if (it.reads == Reads::Layer) return fusion.addPass(pass, fmt::format("color, copy{}", it.copy));
  if (it.reads == Reads::Glow) return fusion.addPass(pass, drawn->glow.texture(), drawn->glow.scaleOn(fusion.canvas()));

  const std::string picture = fmt::format("picture{}", step);
  fusion.add("fused/sampled.glsl");
  fusion.declare("Sampled", picture, [drawn, picture](gl::Program& program) { drawn->sampled.bind(program, picture); });
  if (const vec2 reach = it.reach(fusion.shot()); reach != vec2(0)) {
    return fusion.call(pass, fusion.declare(pass, reach), picture + ", placeOf(i)");
  }
  const bool sameSize = drawn->canvas.frame == fusion.canvas().frame;
  fusion.addSteps("", fmt::format("color = {}At({}, placeOf(i));", sameSize ? "nearest" : "smooth", picture));
  // Shaders for opaque pictures leave anything in alpha.
  if (it.reads == Reads::Anything && !isTransparent(*fusion.shot().scene)) fusion.addSteps("", "color.a = 1.;");
}

const PostChain::Drawn& PostChain::draw(const Shot& shot, const Canvas& canvas, size_t step) {
  const Setting& pass = *steps_[step].pass;
  const Canvas needed = canvasBefore(steps_[step], shot, canvas);
  Drawn& drawn = drawn_[{step, needed.frame.x, needed.frame.y}];
  if (drawn.time == shot.moment.time && needed.rect.within(drawn.canvas.rect) == needed.rect) return drawn;

  const std::optional<double> heldTime = drawn.canvas == needed ? drawn.time : std::nullopt;
  drawn.canvas = needed;
  switch (steps_[step].reads) {
    case Reads::Glow: {
      Fusion fusion = fuse(shot, {needed.frame, glowingPart(shot, needed, step)}, step);
      fusion.addPass(pass, "color, placeOf(i)", "Source");
      drawn.glow.update(programs_, fusion, pass["radius"].vector(shot.moment).x);
      break;
    }
    case Reads::Blurred:
      drawBlurred(shot, step, drawn);
      break;
    case Reads::Earlier:
      drawTrail(shot, step, drawn, heldTime);
      break;
    case Reads::Subframes:
      drawSubframes(shot, step, drawn);
      break;
    case Reads::Anything:
      for (Plate* plate : {&drawn.input, &drawn.output}) plate->allocate(needed, precise_, Origin::Bottom);
      fill(drawn.input, shot, step);
      user_.run(shot, pass, drawn.input, drawn.output);
      drawn.sampled = drawn.output.sampled();
      break;
    default:
      drawn.input.allocate(needed, precise_);
      fill(drawn.input, shot, step);
      drawn.sampled = drawn.input.sampled();
  }
  drawn.time = shot.moment.time;
  return drawn;
}

void PostChain::drawBlurred(const Shot& shot, size_t step, Drawn& drawn) {
  float sigma = steps_[step].reach(shot).y * static_cast<float>(drawn.canvas.frame.y);
  const gl::Texture* source = &drawn.reduced;
  drawn.sampled = {&drawn.blurred, drawn.canvas};
  if (sigma >= Reducer::sigma) {
    Fusion fusion = fuse(shot, drawn.canvas, step);
    drawn.reducer.run(programs_, fusion, drawn.canvas.rect, drawn.reduced);
    drawn.sampled.canvas.rect.size = blockSide * fusion.cells();
    sigma = std::sqrt(sigma * sigma - Reducer::sigma * Reducer::sigma) / blockSide;
  } else {
    drawn.input.allocate(drawn.canvas, precise_);
    fill(drawn.input, shot, step);
    source = &drawn.input.texture();
  }
  drawn.blurred.allocate(source->format(), source->size());
  drawn.gaussian.run(programs_, *source, {{0, 0}, source->size()}, vec2(sigma), drawn.blurred);
}

void PostChain::drawTrail(const Shot& shot, size_t step, Drawn& drawn, std::optional<double> heldTime) {
  // A frame's part in the trail only ever shrinks, and ends within `memory` frames. So going on from the frame before
  // gives the same pixels as starting that far back. The twentieth is for rounding.
  const double damp = (*steps_[step].pass)["damp"].number();
  const auto memory = static_cast<int64_t>(1.05 * std::log(faintestTrail) / std::log(damp)) + 2;
  const int64_t frame = shot.frame();
  const double offset = shot.moment.time - shot.rate().timeOf(frame);
  const auto timeOf = [&](int64_t earlier) { return shot.rate().timeOf(earlier) + offset; };

  drawn.input.allocate(drawn.canvas, precise_);
  drawn.sampled = drawn.input.sampled();
  bool kept = heldTime == timeOf(frame - 1);
  for (int64_t earlier = kept ? frame : std::max<int64_t>(frame - memory, 0); earlier < frame; ++earlier) {
    if (timeOf(earlier) >= 0) fill(drawn.input, (*shots_)(timeOf(earlier)), step, std::exchange(kept, true));
  }
  fill(drawn.input, shot, step, kept);
}

void PostChain::drawSubframes(const Shot& shot, size_t step, Drawn& drawn) {
  const Setting& pass = *steps_[step].pass;
  const int samples = pass["samples"].integer();
  const double open = pass["shutter"].number(shot.moment) * shot.rate().timeOf(1);
  drawn.input.allocate(drawn.canvas, true);
  drawn.sampled = drawn.input.sampled();
  for (int i = 0; i < samples; ++i) {
    const double time = std::max(0.0, shot.moment.time + open * ((i + 0.5) / samples - 0.5));
    fill(drawn.input, (*shots_)(time), step, i > 0);
  }
}

void PostChain::fill(const Plate& plate, const Shot& shot, size_t step, std::optional<bool> kept) {
  const Canvas canvas = plate.sampled().canvas;
  for (const Rect& tile : tilesOf(canvas.rect, largestTile(canvas.rect.size.x))) {
    Fusion fusion = fuse(shot, {canvas.frame, tile}, step);
    if (kept) fusion.addPass(*steps_[step].pass, "color, kept(i)");
    plate.store(programs_, fusion, kept.value_or(false));
  }
}

}  // namespace depthline
