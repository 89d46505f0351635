#include "render/packer.hpp"

#include "render/background.hpp"

namespace depthline {
namespace {

size_t sizeOf(const std::vector<Plane>& planes) { return planes.back().offset + planes.back().size; }

/// The mean of the lines' colours.
vec3 matteOf(const Shot& shot) {
  const std::vector<Setting>& ramp = shot["lines"]["colors"].items;
  vec3 sum{0};
  for (const Setting& color : ramp) sum += vec3(color.vector(shot.moment));
  return sum / static_cast<float>(ramp.size());
}

void defineFormat(Fusion& fusion, PixelFormat format) {
  const PixelLayout layout = layoutOf(format);
  if (!isPrecise(format) && isGraded(*fusion.shot().scene)) fusion.define("DITHER");
  if (fusion.canvas().frame.y < smallHeight) fusion.define("SMALL");
  if (layout.reversed) fusion.define("REVERSED");
  fusion.define("BITS", layout.bits);
  fusion.define("CHANNELS", layout.channels);
  if (!layout.yuv()) return fusion.add("fused/pack_rgb.glsl");
  fusion.define("CHROMA_WIDTH", layout.chromaWidth);
  fusion.define("CHROMA_HEIGHT", layout.chromaHeight);
  fusion.add("fused/pack_yuv.glsl", [matte = matteOf(fusion.shot()), layout](gl::Program& program) {
    if (layout.channels == 4) program.set("matte", matte);
  });
}

}  // namespace

bool isPrecise(PixelFormat format) { return layoutOf(format).bits > 8; }

void layOut(Picture& picture, PixelFormat format, ivec2 size) {
  const ivec2 padded = blockSide * piecesIn(size, blockSide);
  picture.format = format;
  picture.width = size.x;
  picture.height = size.y;
  picture.stride = static_cast<size_t>(padded.x) * bytesPerPixel(format);
  const size_t plane = picture.stride * padded.y;
  picture.chromaOffset = layoutOf(format).yuv() ? plane : 0;
  picture.bytes.resize(sizeOf(planesOf(format, plane)));
}

void Packer::pack(gl::Programs& programs, Fusion& fusion, Picture& picture, ivec2 place) {
  const size_t pixelBytes = bytesPerPixel(picture.format);
  const size_t rowBytes = pixelBytes * blockSide * fusion.cells().x;
  const size_t rows = blockSide * fusion.cells().y;
  const std::vector<Plane> sources = planesOf(picture.format, rowBytes * rows);
  packed_.reserve(sizeOf(sources));

  fusion.add("fused/pack.glsl", [&](gl::Program& program) {
    program.set("lowestInt", INT32_MIN);
    packed_.bindStorage(0);
  });
  defineFormat(fusion, picture.format);
  fusion.run(programs);
  painter_.paint(programs, fusion.shot().overlay, fusion);

  const std::vector<Plane> targets = picture.planes();
  for (size_t index = 0; index < sources.size(); ++index) {
    const Plane& source = sources[index];
    const size_t stride = picture.stride / source.across;
    const size_t run = rowBytes == picture.stride ? source.size : rowBytes / source.across;
    size_t target = targets[index].offset + place.y / source.down * stride + place.x * pixelBytes / source.across;
    for (size_t done = 0; done < source.size; done += run, target += stride) {
      packed_.read(source.offset + done, std::as_writable_bytes(std::span(picture.bytes).subspan(target, run)));
    }
  }
}

}  // namespace depthline
