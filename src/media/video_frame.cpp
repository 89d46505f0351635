#include "media/video_frame.hpp"

#include <utility>

namespace depthline {
namespace {

void separate(const uint8_t* __restrict pairs, size_t count, uint8_t* __restrict first, uint8_t* __restrict second) {
  for (size_t i = 0; i < count; ++i) {
    first[i] = pairs[2 * i];
    second[i] = pairs[2 * i + 1];
  }
}

/// A block of the shader has only two bytes for a row of each plane, and can write no less than four.
void separateChroma(AVFrame& frame) {
  const size_t count = static_cast<size_t>(frame.linesize[1] / 2) * (frame.height / 2);
  frame.buf[1] = libav::allocated(av_buffer_alloc(2 * count + AV_INPUT_BUFFER_PADDING_SIZE));
  uint8_t* planes = frame.buf[1]->data;
  separate(std::exchange(frame.data[1], planes), count, planes, planes + count);
  frame.data[3] = std::exchange(frame.data[2], planes + count);
  frame.linesize[3] = frame.linesize[2];
  frame.linesize[2] = frame.linesize[1] /= 2;
}

}  // namespace

AVPixelFormat planarFormatOf(PixelFormat format) {
  constexpr AVPixelFormat formats[] = {
      AV_PIX_FMT_YUV420P,     AV_PIX_FMT_RGB24,       AV_PIX_FMT_RGBA,         AV_PIX_FMT_RGB48BE,
      AV_PIX_FMT_RGBA64BE,    AV_PIX_FMT_GRAY16BE,    AV_PIX_FMT_YUVA420P,     AV_PIX_FMT_YUV420P10LE,
      AV_PIX_FMT_YUV422P10LE, AV_PIX_FMT_YUV444P10LE, AV_PIX_FMT_YUVA444P10LE, AV_PIX_FMT_BGR0,
      AV_PIX_FMT_BGRA,        AV_PIX_FMT_RGB48LE,     AV_PIX_FMT_RGBA64LE,     AV_PIX_FMT_GRAY16LE,
  };
  return formats[static_cast<int>(format)];
}

libav::Frame frameOver(const SharedPicture& picture, AVPixelFormat format) {
  libav::Frame frame(libav::allocated(av_frame_alloc()));
  auto* bytes = const_cast<uint8_t*>(picture->bytes.data());
  const auto release = [](void* share, uint8_t*) { delete static_cast<SharedPicture*>(share); };
  frame->buf[0] = libav::allocated(
      av_buffer_create(bytes, picture->bytes.size(), release, new SharedPicture(picture), AV_BUFFER_FLAG_READONLY));
  frame->format = format;
  frame->width = picture->width;
  frame->height = picture->height;
  frame->sample_aspect_ratio = {1, 1};
  for (int index = 0; const Plane& plane : picture->planes()) {
    frame->data[index] = bytes + plane.offset;
    frame->linesize[index++] = static_cast<int>(picture->stride / plane.across);
  }
  if (format == AV_PIX_FMT_YUV420P || format == AV_PIX_FMT_YUVA420P) separateChroma(*frame);
  return frame;
}

}  // namespace depthline
