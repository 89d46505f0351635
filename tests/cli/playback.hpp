#pragma once

#include "core/math.hpp"
#include "core/time.hpp"
#include "support/decode.hpp"

namespace depthline {

/// Straight RGBA from 0 to 255, whatever the file stores.
struct Shown {
  ivec2 size;
  std::vector<vec4> pixels;
  double time;
};

struct Playback {
  std::string codec;
  double duration = 0;
  std::vector<Shown> frames;
};

inline vec4 colourOf(const Samples& samples, int x, int y, const AVFrame& frame) {
  const auto full = static_cast<float>((1 << samples.bits) - 1);
  vec4 stored(full);
  for (int i = 0; i < samples.channels; ++i) stored[i] = static_cast<float>(samples.at(x, y, i));
  if (samples.channels == 1) stored.g = stored.b = stored.r;
  const AVPixFmtDescriptor* layout = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format));
  if (samples.channels == 1 || (layout->flags & AV_PIX_FMT_FLAG_RGB) != 0) return 255.F * stored / full;

  // JPEG is BT.601 at full range, and all video BT.709 at limited range.
  const bool jpeg = frame.color_range == AVCOL_RANGE_JPEG;
  const vec3 levels = vec3(stored) / static_cast<float>(1 << (samples.bits - 8));
  const vec3 weights = jpeg ? vec3(.299, .587, .114) : vec3(.2126, .7152, .0722);
  const float luma = jpeg ? levels.x : (levels.x - 16) * 255 / 219;
  const vec2 chroma = (vec2(levels.y, levels.z) - 128.F) * (jpeg ? 2 : 255.F / 112);
  const float red = luma + chroma.y * (1 - weights.r);
  const float blue = luma + chroma.x * (1 - weights.b);
  return {red, (luma - weights.r * red - weights.b * blue) / weights.g, blue, 255 * stored.a / full};
}

inline Playback play(const Path& path) {
  Decoder file(path, AVMEDIA_TYPE_VIDEO);
  const AVCodecParameters& stream = *file.stream().codecpar;
  const double tick = av_q2d(file.stream().time_base);
  // libav's own decoder of VP9 drops alpha.
  const AVCodec* kind = stream.codec_id == AV_CODEC_ID_VP9 ? avcodec_find_decoder_by_name("libvpx-vp9")
                                                           : avcodec_find_decoder(stream.codec_id);
  const libav::Codec codec(avcodec_alloc_context3(kind));
  avcodec_parameters_to_context(codec.get(), &stream);
  libav::check(avcodec_open2(codec.get(), kind, nullptr), "cannot decode");

  Playback playback{avcodec_get_name(stream.codec_id)};
  const libav::Frame frame(av_frame_alloc());
  for (bool more = true; more;) {
    const AVPacket* packet = file.nextPacket();
    more = packet != nullptr;
    if (more)
      playback.duration = std::max(playback.duration, static_cast<double>(packet->pts + packet->duration) * tick);
    libav::check(avcodec_send_packet(codec.get(), packet), "cannot decode");
    while (avcodec_receive_frame(codec.get(), frame.get()) == 0) {
      const Samples samples = samplesOf(*frame);
      Shown shown{{frame->width, frame->height}, {}, static_cast<double>(frame->pts) * tick};
      for (int i = 0; i < frame->width * frame->height; ++i) {
        shown.pixels.push_back(colourOf(samples, i % frame->width, i / frame->width, *frame));
      }
      playback.frames.push_back(std::move(shown));
    }
  }
  return playback;
}

inline float distanceOf(vec4 first, vec4 second) {
  const vec4 gaps = glm::abs(first - second);
  return std::max({gaps.r, gaps.g, gaps.b, gaps.a});
}

/// Seconds from the first frame to the loudest sample, by the times that a player goes by.
inline double clickTime(const Path& path) {
  Decoder sound(path, AVMEDIA_TYPE_AUDIO);
  const double tick = av_q2d(sound.stream().time_base);
  const double start = static_cast<double>(sound.next()->pts) * tick;
  return start + decodeAudio(path).peakTime() - play(path).frames.at(0).time;
}

}  // namespace depthline
