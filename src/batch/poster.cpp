#include "batch/poster.hpp"

extern "C" {
#include <libswscale/swscale.h>
}
#include <webp/encode.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "core/error.hpp"
#include "media/decoder.hpp"

namespace depthline {

std::string posterOf(const Path& video, int64_t frame) {
  constexpr double longestSide = 640;
  constexpr float quality = 75;
  constexpr int unity = 1 << 16;

  Decoder decoder(video, AVMEDIA_TYPE_VIDEO);
  const AVFrame* picture = decoder.next();
  for (int64_t at = 0; at < frame && picture != nullptr; ++at) picture = decoder.next();
  if (picture == nullptr) throw MachineError("{} lacks frame {}", video.string(), frame);

  const double scale = std::min(1.0, longestSide / std::max(picture->width, picture->height));
  const int width = std::max(1, static_cast<int>(picture->width * scale));
  const int height = std::max(1, static_cast<int>(picture->height * scale));
  const std::unique_ptr<SwsContext, void (*)(SwsContext*)> scaler(
      libav::allocated(sws_getContext(picture->width, picture->height, static_cast<AVPixelFormat>(picture->format),
                                      width, height, AV_PIX_FMT_RGBA, SWS_BICUBIC | SWS_FULL_CHR_H_INT, nullptr,
                                      nullptr, nullptr)),
      sws_freeContext);
  const int* matrix = sws_getCoefficients(SWS_CS_ITU709);
  sws_setColorspaceDetails(scaler.get(), matrix, 0, matrix, 1, 0, unity, unity);
  const std::array<int, 4> strides{FFALIGN(4 * width, 64)};
  std::vector<uint8_t> rgba(strides[0] * (height + 1));
  const std::array<uint8_t*, 4> planes{rgba.data()};
  sws_scale(scaler.get(), picture->data, picture->linesize, 0, picture->height, planes.data(), strides.data());

  uint8_t* bytes = nullptr;
  const size_t size = WebPEncodeRGBA(rgba.data(), width, height, strides[0], quality, &bytes);
  const std::unique_ptr<uint8_t, void (*)(void*)> owner(libav::allocated(bytes), WebPFree);
  return {bytes, bytes + size};
}

}  // namespace depthline
