#include "media/formats.hpp"

#include <algorithm>
#include <cassert>

namespace depthline {

std::span<const FileFormat> fileFormats() {
  static const FileFormat formats[] = {
      {".mp4", {"h264", "hevc", "av1"}, true, "mp4", "aac", "alac"},
      {".webm", {"vp9", "av1"}, true, "webm", "libopus", "flac"},
      {".mov", {"prores", "prores4444", "h264", "hevc"}, true, "mov", "pcm_s24le", "pcm_s24le"},
      {".mkv", {"ffv1", "h264", "hevc", "av1", "vp9"}, true, "matroska", "flac", "flac"},
      {".gif", {"gif"}, true, "gif"},
      {".y4m", {"y4m"}, true},
      {".png", {"png"}},
      {".jpg", {"jpeg"}},
      {".jpeg", {"jpeg"}},
      {".svg", {"svg"}},
  };
  return formats;
}

const Codec& codecNamed(std::string_view name) {
  using enum PixelFormat;
  static const std::vector<Packing> subsampled{{8, Nv12}, {10, Yuv420p10}};
  static const Codec codecs[] = {
      {"h264", subsampled, 16384},
      {"hevc", subsampled, 16384, 16},
      {"av1", subsampled, 16384},
      {"vp9", {{8, Nv12, Nv12Alpha}, {10, Yuv420p10}}, 16384},
      {"prores", {{10, Yuv422p10}}, 16384},
      {"prores4444", {{10, Yuv444p10, Yuva444p10}}, 16384},
      {"ffv1", {{8, Bgrx8, Bgra8}, {16, Rgb16Le, Rgba16Le, Grey16Le}}, 16384},
      {"gif", {{8, Rgb8}}, 16384},
      {"y4m", subsampled, 16384},
      {"png", {{8, Rgb8, Rgba8}, {16, Rgb16, Rgba16, Grey16}}, 65536},
      {"jpeg", {{8, Rgb8}}, 65500},
      {"svg", {{8, Rgb8, Rgba8}}, 65536},
  };
  const Codec* codec = std::ranges::find(codecs, name, &Codec::name);
  assert(codec != std::end(codecs));
  return *codec;
}

}  // namespace depthline
