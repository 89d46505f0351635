#include "render/packer.hpp"

#include "render/background.hpp"

namespace depthline {
namespace {

constexpr int smallHeight = 720;

int bitsOf(PixelFormat format) {
  return format == PixelFormat::Rgb16 || format == PixelFormat::Rgba16 || format == PixelFormat::Grey16 ? 16 : 8;
}

}  // namespace

bool isPrecise(PixelFormat format) { return bitsOf(format) > 8; }

void layOut(Picture& picture, PixelFormat format, ivec2 size) {
  const ivec2 padded = blockSide * piecesIn(size, blockSide);
  picture.format = format;
  picture.width = size.x;
  picture.height = size.y;
  picture.stride = static_cast<size_t>(padded.x) * bytesPerPixel(format);
  const size_t plane = picture.stride * padded.y;
  picture.chromaOffset = format == PixelFormat::Nv12 ? plane : 0;
  picture.bytes.resize(plane + picture.chromaOffset / 2);
}

void Packer::pack(gl::Programs& programs, Fusion& fusion, Picture& picture, ivec2 place) {
  const bool planar = picture.format == PixelFormat::Nv12;
  const size_t pixelBytes = bytesPerPixel(picture.format);
  const size_t rowBytes = pixelBytes * blockSide * fusion.cells().x;
  const size_t rows = blockSide * fusion.cells().y;
  packed_.reserve(rowBytes * (planar ? rows * 3 / 2 : rows));

  if (planar) fusion.define("NV12");
  if (!isPrecise(picture.format) && isGraded(*fusion.shot().scene)) fusion.define("DITHER");
  if (fusion.canvas().frame.y < smallHeight) fusion.define("SMALL");
  fusion.define("BITS", bitsOf(picture.format));
  fusion.define("CHANNELS", static_cast<int>(pixelBytes) * 8 / bitsOf(picture.format));
  fusion.add("fused/pack.glsl", [&](gl::Program& program) {
    program.set("lowestInt", INT32_MIN);
    packed_.bindStorage(0);
  });
  fusion.run(programs);
  painter_.paint(programs, fusion.shot().overlay, fusion);

  const auto copy = [&](size_t firstRow, size_t count, size_t target) {
    const size_t run = rowBytes == picture.stride ? count : 1;
    for (size_t row = 0; row < count; row += run) {
      const size_t offset = target + row * picture.stride + place.x * pixelBytes;
      packed_.read((firstRow + row) * rowBytes,
                   std::as_writable_bytes(std::span(picture.bytes).subspan(offset, run * rowBytes)));
    }
  };
  copy(0, rows, place.y * picture.stride);
  if (planar) copy(rows, rows / 2, picture.chromaOffset + place.y / 2 * picture.stride);
}

}  // namespace depthline
