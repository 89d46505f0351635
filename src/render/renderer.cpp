#include "render/renderer.hpp"

#include "render/depth_look.hpp"
#include "render/lines_look.hpp"

namespace depthline {
namespace {

constexpr int longestSide = 8192;
constexpr int pixelsPerTile = 4096 * 2160;  // At 8 bytes each, well within the 128 MiB of a storage block

ivec2 tileSize(const Shot& shot) {
  ivec2 size(shot["output"]["tile"].integer());
  if (!shot["output"]["tile"]) {
    // Wide frames get low tiles, since a band of them is in memory at once.
    size = {longestSide, std::min(longestSide, pixelsPerTile / shot.size.x)};
  }
  return size / blockSide * blockSide;
}

}  // namespace

Look& Renderer::lookNamed(const std::string& name) {
  std::unique_ptr<Look>& look = looks_[name];
  if (!look && name == "depth") look = std::make_unique<DepthLook>(programs_);
  if (!look) look = std::make_unique<LinesLook>(programs_);
  return *look;
}

void Renderer::begin(Shot shot, PixelFormat format) {
  shot_ = std::move(shot);
  format_ = format;
  tile_ = tileSize(shot_);
  const std::string& name = shot_["look"].text;
  Look& look = lookNamed(name);
  look.prepare(shot_, isPrecise(format));
  post_.prepare(shot_, look, name == "depth" ? std::span<const Setting>() : shot_["post"].items);
}

void Renderer::draw(int top, int rows, Picture& picture) {
  const ivec2 end(shot_.size.x, std::min(top + rows, shot_.size.y));
  layOut(picture, format_, {end.x, end.y - top});
  for (ivec2 at(0, top); at.y < end.y; at.y += tile_.y) {
    for (at.x = 0; at.x < end.x; at.x += tile_.x) {
      Fusion fusion = post_.fuse({shot_.size, {at, glm::min(tile_, end - at)}});
      packer_.pack(programs_, fusion, picture, {at.x, at.y - top});
    }
  }
  gl::checkErrors();
}

}  // namespace depthline
