#include "render/lines_look.hpp"

#include "render/uniforms.hpp"

namespace depthline {
namespace {

constexpr int segmentsPerInvocation = 16;
constexpr int spareWords = 4096;  ///< After each plane; see lines/raster.comp

/// llvmpipe silently ends the loops of an invocation after 65,535 rounds in all.
constexpr float roundsPerInvocation = 50000;

float widthOn(const Shot& shot, const Canvas& canvas) {
  return shot["lines"]["width"].vector(shot.moment).x * static_cast<float>(canvas.frame.y) / nominalHeight;
}

}  // namespace

void LinesLook::prepare(const Shot& shot, bool precise) {
  programs_.enter("depth");
  relief_.update(shot);
  programs_.enter("curves");
  curves_.update(shot, relief_, shot["lines"]["occlusion"].flag());
  covered_ = {};
  precise_ = precise;
  wide_ = wide_ || precise;
}

Rect LinesLook::brighterThan(const Shot& shot, const Canvas& whole, float luminance) const {
  if (luminanceOf(shot["lines"]["colors"].items[0].vector(shot.moment)) > luminance) return whole.rect;
  return curves_.crowding().disturbedPixels(whole.frame, widthOn(shot, whole));
}

void LinesLook::supply(const Shot& shot, Fusion& fusion) {
  // Half the shot's size comes from the coverage of the whole, which is about to be needed anyway.
  const Canvas& canvas = fusion.canvas();
  const bool binned = 2 * canvas.frame == shot.size;
  const Canvas wanted = binned ? Canvas{shot.size, {{0, 0}, 2 * blockSide * piecesIn(canvas.frame, blockSide)}}
                               : Canvas{canvas.frame, {canvas.rect.origin, blockSide * fusion.cells()}};
  if (covered_ != wanted) {
    covered_ = wanted;
    programs_.enter("lines");
    while (!cover(shot)) wide_ = true;
  }

  const Setting& colors = shot["lines"]["colors"];
  fusion.define("COLORS", static_cast<int>(colors.items.size()));
  if (binned) fusion.define("BINNED");
  if (wide_) fusion.define("WIDE");
  fusion.add("lines/source.glsl", [&](gl::Program& program) {
    bindCoverage(program);
    program.set("coverage", view_);
    setUniforms(program, "colors", colors, shot.moment);
  });
}

bool LinesLook::cover(const Shot& shot) {
  const ivec2 size = covered_.rect.size;
  coverage_.zero(sizeof(uint32_t) * (size.x * size.y + spareWords) * (wide_ ? 2 : 1));
  view_.view(coverage_, GL_RGBA32UI);
  overflow_.zero(sizeof(uint32_t));

  const float width = widthOn(shot, covered_);
  // A column is drawn in rounds of up to 8 rows, which share its height evenly.
  const int height = static_cast<int>(std::ceil(width + 1.02F));
  const int rows = piecesIn(height, piecesIn(height, 8));
  gl::Recipe recipe{{"lines/raster.comp"},
                    {{"ROWS", std::to_string(rows)}, {"RUN", std::to_string(segmentsPerInvocation)}}};
  if (wide_) recipe.defines["WIDE"];
  // Layers share a segment's columns. The longest that shows is a cliff across the frame's height, or the rectangle.
  const float columns = 2 * std::min(std::max(size.x, size.y), covered_.frame.y) + segmentsPerInvocation * width;
  const int layers = static_cast<int>(std::ceil(columns * (1.5F * (width + 1) / rows + 1) / roundsPerInvocation));

  const auto draw = [&](const Rect& runs, const Rect& skipped) {
    gl::Program& program = programs_[recipe];
    bindCoverage(program);
    program.set("points", curves_.points());
    program.set("counts", curves_.counts());
    program.set("frameSize", covered_.frame);
    program.set("region", covered_.rect.corners());
    program.set("halfWidth", width / 2);
    program.set("runs", runs.corners());
    program.set("skipped", skipped.corners());
    coverage_.bindStorage(0);
    overflow_.bindStorage(1);
    program.dispatch({runs.size.y, runs.size.x}, layers);
  };
  const auto runsOf = [](const Rect& points) {
    const ivec2 run(segmentsPerInvocation, 1);
    return Rect{points.origin / run, piecesIn(points.end(), run) - points.origin / run};
  };
  const Rect all = runsOf({{0, 0}, curves_.counts()});
  const Rect crowded = runsOf(curves_.crowding().crowded(covered_.frame, width));
  draw(crowded, {});
  recipe.defines["APART"];
  if (crowded != all) draw(all, crowded);

  uint32_t overflowed = 0;
  if (!wide_) overflow_.read(0, std::as_writable_bytes(std::span(&overflowed, 1)));
  return overflowed == 0;
}

void LinesLook::bindCoverage(gl::Program& program) const {
  program.set("coverageStride", covered_.rect.size.x);
  program.set("coveragePlane", covered_.rect.size.x * covered_.rect.size.y + spareWords);
  program.set("coverageUnit", precise_ ? 65536 : 1024);
}

}  // namespace depthline
