#pragma once

// Reads back what the product wrote. A test that includes this links to media and PkgConfig::LIBAV.

extern "C" {
#include <libavutil/pixdesc.h>
}

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/error.hpp"
#include "media/audio.hpp"
#include "media/decoder.hpp"

namespace depthline {

/// Interleaved samples, top row first.
struct Samples {
  int width = 0;
  int height = 0;
  int channels = 0;
  int bits = 0;
  std::vector<uint16_t> values;

  int at(int x, int y, int channel = 0) const {
    return values.at((static_cast<size_t>(y) * width + x) * channels + channel);
  }
  bool operator==(const Samples&) const = default;
};

/// Every component of a frame at full size: subsampled chroma is repeated.
inline Samples samplesOf(const AVFrame& frame) {
  const AVPixFmtDescriptor* layout = av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format));
  Samples samples{frame.width, frame.height, layout->nb_components, layout->comp[0].depth};
  samples.values.resize(static_cast<size_t>(frame.width) * frame.height * samples.channels);
  std::vector<uint16_t> row(frame.width);
  for (int channel = 0; channel < samples.channels; ++channel) {
    const bool chroma = channel == 1 || channel == 2;
    const int shiftX = chroma ? layout->log2_chroma_w : 0;
    const int shiftY = chroma ? layout->log2_chroma_h : 0;
    uint16_t* out = samples.values.data() + channel;
    for (int y = 0; y < frame.height; ++y) {
      av_read_image_line2(row.data(), const_cast<const uint8_t**>(frame.data), frame.linesize, layout, 0, y >> shiftY,
                          channel, AV_CEIL_RSHIFT(frame.width, shiftX), 0, sizeof(uint16_t));
      for (int x = 0; x < frame.width; ++x) {
        out[(static_cast<size_t>(y) * frame.width + x) * samples.channels] = row[x >> shiftX];
      }
    }
  }
  return samples;
}

/// The samples as the file stores them: grey, RGB or RGBA, in 8 or 16 bits.
inline Samples decodePng(const Path& path) { return samplesOf(*Decoder(path, AVMEDIA_TYPE_VIDEO).next()); }

struct DecodedVideo {
  std::string codec;
  bool taggedBt709Limited = false;
  double duration = 0;          ///< Seconds, as the file declares them
  std::vector<double> times;    ///< When each frame is shown
  std::vector<Samples> frames;  ///< Y, Cb and Cr
};

inline DecodedVideo decodeVideo(const Path& path) {
  Decoder decoder(path, AVMEDIA_TYPE_VIDEO);
  const AVCodecParameters& tags = *decoder.stream().codecpar;
  const double tick = av_q2d(decoder.stream().time_base);
  DecodedVideo video{avcodec_get_name(tags.codec_id),
                     tags.color_space == AVCOL_SPC_BT709 && tags.color_primaries == AVCOL_PRI_BT709 &&
                         tags.color_trc == AVCOL_TRC_BT709 && tags.color_range == AVCOL_RANGE_MPEG,
                     static_cast<double>(decoder.stream().duration) * tick};
  while (const AVFrame* frame = decoder.next()) {
    video.times.push_back(static_cast<double>(frame->pts) * tick);
    video.frames.push_back(samplesOf(*frame));
  }
  return video;
}

struct DecodedSubtitle {
  int64_t start = 0;  ///< Milliseconds
  int64_t end = 0;
  std::string text;     ///< As the file stores it
  std::string decoded;  ///< By libav, as an ASS event
};

/// The samples of an MP4's timed text that are not empty.
inline std::vector<DecodedSubtitle> decodeSubtitles(const Path& path) {
  Decoder decoder(path, AVMEDIA_TYPE_SUBTITLE);
  const AVStream& stream = decoder.stream();
  const libav::Codec codec(avcodec_alloc_context3(avcodec_find_decoder(stream.codecpar->codec_id)));
  avcodec_parameters_to_context(codec.get(), stream.codecpar);
  avcodec_open2(codec.get(), nullptr, nullptr);
  std::vector<DecodedSubtitle> subtitles;
  const libav::Packet packet(av_packet_alloc());
  for (auto* file = const_cast<AVFormatContext*>(&decoder.container()); av_read_frame(file, packet.get()) == 0;
       av_packet_unref(packet.get())) {
    if (packet->stream_index != stream.index || packet->size <= 2) continue;
    AVSubtitle subtitle{};
    int got = 0;
    avcodec_decode_subtitle2(codec.get(), &subtitle, &got, packet.get());
    subtitles.push_back({av_rescale_q(packet->pts, stream.time_base, {1, 1000}),
                         av_rescale_q(packet->pts + packet->duration, stream.time_base, {1, 1000}),
                         std::string(packet->data + 2, packet->data + 2 + packet->data[0] * 256 + packet->data[1]),
                         got != 0 ? subtitle.rects[0]->ass : ""});
    avsubtitle_free(&subtitle);
  }
  return subtitles;
}

/// 8-bit Y, Cb and Cr at BT.709's limited range, as 8-bit RGB.
inline Samples toRgb(Samples frame) {
  for (size_t i = 0; i < frame.values.size(); i += 3) {
    uint16_t* pixel = &frame.values[i];
    const double luma = (pixel[0] - 16) / 219.0;
    const double red = luma + 1.5748 * (pixel[2] - 128) / 224;
    const double blue = luma + 1.8556 * (pixel[1] - 128) / 224;
    const double green = (luma - 0.2126 * red - 0.0722 * blue) / 0.7152;
    for (const double value : {red, green, blue}) *pixel++ = std::lround(255 * std::clamp(value, 0.0, 1.0));
  }
  return frame;
}

/// Interleaved samples.
struct Sound {
  AudioFormat format;
  std::vector<float> samples;

  double duration() const { return static_cast<double>(samples.size()) / format.channels / format.rate; }

  /// Seconds from the start to the loudest sample.
  double peakTime() const {
    const auto peak = std::ranges::max_element(samples, {}, [](float sample) { return std::abs(sample); });
    const auto index = (peak - samples.begin()) / format.channels;
    return static_cast<double>(index) / format.rate;
  }
};

/// Reads to the end, `step` samples of each channel at a time.
inline Sound drain(const std::unique_ptr<AudioSource>& source, int step = 1000) {
  Sound sound{source->format()};
  std::vector<float> block(step * sound.format.channels);
  while (const size_t count = source->read(block)) {
    sound.samples.insert(sound.samples.end(), block.data(), block.data() + count);
  }
  return sound;
}

inline Sound decodeAudio(const Path& path, AudioFormat format = {48000, 1}) { return drain(openAudio(path, format)); }

/// Silence but for a pulse a millisecond wide, which peaks at 0.8 at `time`.
inline Sound clickAt(double time, double duration, AudioFormat format = {44100, 1}) {
  Sound sound{format};
  for (int64_t i = 0; i < std::llround(duration * format.rate); ++i) {
    const double distance = (static_cast<double>(i) / format.rate - time) / 0.0003;
    sound.samples.insert(sound.samples.end(), format.channels, 0.8 * std::exp(-distance * distance));
  }
  return sound;
}

/// The bytes of a WAV file of 16, 24 or 32-bit integers.
inline std::string wavOf(const Sound& sound, int bits = 16) {
  std::string bytes;
  const auto put = [&](int64_t value, int size) {
    for (int i = 0; i < size; ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
  };
  const int sampleSize = bits / 8;
  const auto dataSize = static_cast<int64_t>(sound.samples.size()) * sampleSize;
  const auto [rate, channels] = sound.format;
  bytes += "RIFF";
  put(36 + dataSize, 4);
  bytes += "WAVEfmt ";
  put(16, 4);
  put(1, 2);
  put(channels, 2);
  put(rate, 4);
  put(rate * channels * sampleSize, 4);
  put(channels * sampleSize, 2);
  put(bits, 2);
  bytes += "data";
  put(dataSize, 4);
  for (const float sample : sound.samples) put(std::llround(sample * (std::ldexp(1, bits - 1) - 1)), sampleSize);
  return bytes;
}

}  // namespace depthline
