#include "media/sound_track.hpp"

#include <algorithm>

extern "C" {
#include <libavutil/opt.h>
}

#include "core/error.hpp"

namespace depthline {
namespace {

constexpr std::string_view failure = "cannot encode sound";
constexpr int64_t bitsPerSample = 2;  ///< 192 kb/s for stereo at 48 kHz
constexpr int losslessBits = 24;
constexpr int rawBlockSize = 1024;

AVSampleFormat sampleFormatOf(std::string_view encoder) {
  if (encoder == "aac") return AV_SAMPLE_FMT_FLTP;
  if (encoder == "libopus") return AV_SAMPLE_FMT_FLT;
  return encoder == "alac" ? AV_SAMPLE_FMT_S32P : AV_SAMPLE_FMT_S32;
}

bool takesFloats(const AVCodecContext& encoder) {
  return av_get_packed_sample_fmt(encoder.sample_fmt) == AV_SAMPLE_FMT_FLT;
}

libav::Codec openEncoder(const std::string& name, AudioFormat format) {
  const AVCodec* codec = avcodec_find_encoder_by_name(name.c_str());
  if (codec == nullptr) throw MachineError("{}: this build of libavcodec has no {}", failure, name);
  libav::Codec encoder(libav::allocated(avcodec_alloc_context3(codec)));
  encoder->sample_fmt = sampleFormatOf(name);
  encoder->sample_rate = format.rate;
  encoder->time_base = {1, format.rate};
  av_channel_layout_default(&encoder->ch_layout, format.channels);
  if (takesFloats(*encoder)) {
    encoder->bit_rate = bitsPerSample * format.rate * format.channels;
  } else {
    encoder->bits_per_raw_sample = losslessBits;
  }
  encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  // The slower search pays only at low bit rates.
  if (name == "aac") libav::check(av_opt_set(encoder->priv_data, "aac_coder", "fast", 0), failure);
  libav::check(avcodec_open2(encoder.get(), codec, nullptr), failure);
  return encoder;
}

int32_t wholeSample(float sample) {
  constexpr float scale = 1 << (losslessBits - 1);
  return static_cast<int32_t>(std::lrint(std::clamp(sample * scale, -scale, scale - 1))) * (1 << (32 - losslessBits));
}

template <class Sample, class Convert>
void fill(AVFrame& frame, const std::vector<float>& block, Convert convert) {
  const bool planar = av_sample_fmt_is_planar(static_cast<AVSampleFormat>(frame.format)) != 0;
  const size_t planes = planar ? frame.ch_layout.nb_channels : 1;
  for (size_t plane = 0; plane < planes; ++plane) {
    auto* samples = reinterpret_cast<Sample*>(frame.extended_data[plane]);
    for (size_t i = plane; i < block.size(); i += planes) *samples++ = convert(block[i]);
  }
}

}  // namespace

int64_t sampleAt(int64_t frame, Rate rate, AudioFormat format) {
  return av_rescale_q(frame, {rate.seconds, rate.frames}, {1, format.rate});
}

SoundTrack::SoundTrack(std::unique_ptr<AudioSource> source, std::string_view encoder, Rate rate, Muxer& muxer)
    : source_(std::move(source)),
      rate_(rate),
      muxer_(muxer),
      encoder_(openEncoder(std::string(encoder), source_->format())),
      stream_(muxer.addStream(*encoder_)),
      blockSize_(encoder_->frame_size > 0 ? encoder_->frame_size : rawBlockSize) {}

void SoundTrack::startAt(int64_t frame) {
  start_ = sampleAt(frame, rate_, source_->format());
  while (const int size = nextBlockSize(frame)) readBlock(size);
}

void SoundTrack::advanceTo(int64_t frame) {
  while (nextBlockSize(frame) == blockSize_) encodeBlock(blockSize_);
}

void SoundTrack::finishAt(int64_t frame) {
  while (const int size = nextBlockSize(frame)) encodeBlock(size);
  muxer_.encode(stream_, *encoder_, nullptr);
}

int SoundTrack::nextBlockSize(int64_t frame) const {
  return static_cast<int>(std::min<int64_t>(sampleAt(frame, rate_, source_->format()) - position_, blockSize_));
}

void SoundTrack::readBlock(int size) {
  block_.assign(static_cast<size_t>(size) * encoder_->ch_layout.nb_channels, 0);
  source_->read(block_);
  position_ += size;
}

void SoundTrack::encodeBlock(int size) {
  const libav::Frame frame(libav::allocated(av_frame_alloc()));
  frame->format = encoder_->sample_fmt;
  frame->sample_rate = encoder_->sample_rate;
  frame->nb_samples = size;
  // The encoder's priming then has negative times, which the muxer records for players to skip.
  frame->pts = position_ - start_;
  libav::check(av_channel_layout_copy(&frame->ch_layout, &encoder_->ch_layout), failure);
  libav::check(av_frame_get_buffer(frame.get(), 0), failure);

  readBlock(size);
  if (takesFloats(*encoder_)) {
    fill<float>(*frame, block_, std::identity());
  } else {
    fill<int32_t>(*frame, block_, wholeSample);
  }
  muxer_.encode(stream_, *encoder_, frame.get());
}

}  // namespace depthline
