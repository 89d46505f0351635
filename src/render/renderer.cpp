#include "render/renderer.hpp"

#include "render/depth_look.hpp"
#include "render/lines_look.hpp"
#include "render/model_look.hpp"
#include "render/surface_look.hpp"

namespace depthline {

Look& Renderer::lookNamed(const std::string& name) {
  std::unique_ptr<Look>& look = looks_[name];
  if (!look && name == "depth") look = std::make_unique<DepthLook>(programs_);
  if (!look && name == "model") look = std::make_unique<ModelLook>(programs_, files_);
  if (!look && name == "surface") look = std::make_unique<SurfaceLook>(programs_);
  if (!look) look = std::make_unique<LinesLook>(programs_);
  return *look;
}

void Renderer::start(const Scene& scene, Shots shots, PixelFormat format) {
  shots_ = [this, shots = std::move(shots)](double time) { return deformer_.deformed(shots(time)); };
  deformer_.start();
  format_ = format;
  files_ = {};
  const std::string& look = scene["look"].text;
  lookNamed(look).start();
  post_.start(shots_, lookNamed(look), look == "depth" ? std::span<const Setting>() : scene["post"].items,
              isPrecise(format));
}

void Renderer::begin(double time) {
  programs_.enter("posing");
  shot_ = shots_(time);
  const Setting& tile = shot_["output"]["tile"];
  tile_ = tile ? ivec2(tile.integer() / blockSide * blockSide) : largestTile(shot_.size.x);
}

void Renderer::draw(int top, int rows, Picture& picture) {
  const Rect band = Rect{{0, top}, {shot_.size.x, rows}}.within({{0, 0}, shot_.size});
  layOut(picture, format_, band.size);
  for (const Rect& tile : tilesOf(band, tile_)) {
    Fusion fusion = post_.fuse(shot_, {shot_.size, tile});
    packer_.pack(programs_, fusion, picture, tile.origin - band.origin);
  }
  gl::checkErrors();
  programs_.enter("waiting for the encoder");
}

std::pair<std::vector<vec4>, int> Renderer::trace(bool occlusion) {
  programs_.enter("curves");
  Relief relief(programs_);
  relief.update(shot_);
  Curves curves(programs_);
  curves.update(shot_, relief, occlusion);
  std::pair traced{curves.read(), curves.counts().x};
  gl::checkErrors();
  programs_.enter("plotting");
  return traced;
}

}  // namespace depthline
