#include "render/surface_look.hpp"

namespace depthline {
namespace {

constexpr int blockPixels = blockSide * blockSide;

/// A lower frame is averaged from one that is a whole number of times its size, and at least this high.
constexpr int lowestFrame = 540;
constexpr int largestFactor = 16;
constexpr int widestFrame = 8192;

}  // namespace

void SurfaceLook::prepare(const Shot& shot, bool precise) {
  cloth_.update(shot, precise);
  traced_ = {};
}

void SurfaceLook::supply(const Shot& /*shot*/, Fusion& fusion) {
  const Canvas& canvas = fusion.canvas();
  const int factor =
      std::clamp(std::min(piecesIn(lowestFrame, canvas.frame.y), widestFrame / canvas.frame.x), 1, largestFactor);
  const Canvas wanted{factor * canvas.frame, {factor * canvas.rect.origin, factor * blockSide * fusion.cells()}};
  if (traced_ != wanted) {
    traced_ = wanted;
    trace();
  }
  fusion.define("FACTOR", factor);
  fusion.add("surface/source.glsl", [&](gl::Program& program) {
    program.set("clothColors", cloth_.colors());
    program.set("clothBlocks", blockView_);
    program.set("clothEdges", edgeView_);
  });
}

void SurfaceLook::trace() {
  const ivec2 blocks = traced_.rect.size / blockSide;
  const auto prepared = [&](const char* file) -> gl::Program& {
    gl::Program& program = programs_[{{file}}];
    cloth_.bind(program);
    program.set("frame", traced_.frame);
    program.set("origin", traced_.rect.origin);
    program.set("blockCounts", blocks);
    return program;
  };
  corners_.allocate(GL_RGBA32F, blocks + 1);
  corners_.bindImage(0);
  prepared("surface/corners.comp").dispatch(blocks + 1);

  const auto count = static_cast<size_t>(blocks.x) * blocks.y;
  blocks_.reserve(2 * sizeof(vec4) * count);
  blockView_.view(blocks_, GL_RGBA32F);
  edges_.reserve(sizeof(vec2) * (1 + count));
  edges_.zero(sizeof(uint32_t));
  blocks_.bindStorage(0);
  edges_.bindStorage(1);
  prepared("surface/blocks.comp").dispatch(blocks);

  int32_t edgeCount = 0;
  edges_.read(0, std::as_writable_bytes(std::span(&edgeCount, 1)));
  edgePixels_.reserve(sizeof(uint32_t) * blockPixels * (edgeCount + 1));
  edgeView_.view(edgePixels_, GL_RGBA32UI);
  edgePixels_.bindStorage(0);
  gl::Program& program = prepared("surface/edges.comp");
  program.set("colors", cloth_.colors());
  program.dispatch({blockPixels, edgeCount});
}

}  // namespace depthline
