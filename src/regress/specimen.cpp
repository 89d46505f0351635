#include "regress/specimen.hpp"

#include <cassert>

#include "core/error.hpp"

namespace depthline {
namespace {

template <int Channels, int Bytes>
WideImage widened(const Picture& picture) {
  WideImage image{picture.width, picture.height, Bytes == 2};
  image.rgba.resize(size_t{4} * picture.width * picture.height);
  uint16_t* out = image.rgba.data();
  for (int y = 0; y < picture.height; ++y) {
    const uint8_t* in = &picture.bytes[y * picture.stride];
    for (int x = 0; x < picture.width; ++x, in += ptrdiff_t{Channels} * Bytes) {
      const auto sample = [in](ptrdiff_t c) { return in[c * Bytes] << 8 | in[c * Bytes + Bytes - 1]; };
      for (const int c : {0, 1, 2}) *out++ = sample(Channels == 1 ? 0 : c);
      *out++ = Channels == 4 ? sample(3) : UINT16_MAX;
    }
  }
  return image;
}

WideImage imageOf(const Picture& picture) {
  switch (picture.format) {
    case PixelFormat::Rgb8:
      return widened<3, 1>(picture);
    case PixelFormat::Rgba8:
      return widened<4, 1>(picture);
    case PixelFormat::Rgb16:
      return widened<3, 2>(picture);
    case PixelFormat::Rgba16:
      return widened<4, 2>(picture);
    default:
      assert(picture.format == PixelFormat::Grey16);
      return widened<1, 2>(picture);
  }
}

}  // namespace

Specimen readSpecimen(const Path& path, std::string_view role) {
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
    return {.fault = fmt::format("{} {} is missing", role, path.string())};
  }
  try {
    const std::string bytes = readFile(path);
    Specimen specimen{decodeWideImage(bytes), recordedIn(bytes), extensionOf(path)};
    specimen.save = [bytes](const Path& copy) { writeFile(copy, bytes); };
    return specimen;
  } catch (const InputError& error) {
    return {.fault = fmt::format("{} {} is unreadable: {}", role, path.string(), error.what())};
  }
}

Specimen renderedSpecimen(Picture picture, const Provenance& provenance) {
  Specimen specimen{imageOf(picture), provenance};
  specimen.save = [kept = std::move(picture), provenance](const Path& path) { writePng(path, kept, provenance); };
  return specimen;
}

}  // namespace depthline
