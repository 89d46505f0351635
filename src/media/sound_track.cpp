#include "media/sound_track.hpp"

#include <algorithm>

extern "C" {
#include <libavutil/opt.h>
}

namespace depthline {
namespace {

constexpr std::string_view failure = "cannot encode AAC";
constexpr int64_t bitsPerSample = 2;  ///< 192 kb/s for stereo at 48 kHz

libav::Codec openAac(AudioFormat format) {
  const AVCodec* codec = avcodec_find_encoder_by_name("aac");
  libav::check(codec == nullptr ? AVERROR_ENCODER_NOT_FOUND : 0, failure);
  libav::Codec encoder(libav::allocated(avcodec_alloc_context3(codec)));
  encoder->sample_fmt = AV_SAMPLE_FMT_FLTP;
  encoder->sample_rate = format.rate;
  encoder->time_base = {1, format.rate};
  av_channel_layout_default(&encoder->ch_layout, format.channels);
  encoder->bit_rate = bitsPerSample * format.rate * format.channels;
  encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  // The slower search pays only at low bit rates.
  libav::check(av_opt_set(encoder->priv_data, "aac_coder", "fast", 0), failure);
  libav::check(avcodec_open2(encoder.get(), codec, nullptr), failure);
  return encoder;
}

}  // namespace

SoundTrack::SoundTrack(std::unique_ptr<AudioSource> source, Rate rate, Muxer& muxer)
    : source_(std::move(source)),
      rate_(rate),
      muxer_(muxer),
      encoder_(openAac(source_->format())),
      stream_(muxer.addStream(*encoder_)) {}

void SoundTrack::startAt(int64_t frame) {
  start_ = sampleAt(frame);
  while (const int size = nextBlockSize(frame)) readBlock(size);
}

void SoundTrack::advanceTo(int64_t frame) {
  while (nextBlockSize(frame) == encoder_->frame_size) encodeBlock(encoder_->frame_size);
}

void SoundTrack::finishAt(int64_t frame) {
  while (const int size = nextBlockSize(frame)) encodeBlock(size);
  muxer_.encode(stream_, *encoder_, nullptr);
}

int64_t SoundTrack::sampleAt(int64_t frame) const {
  return av_rescale_q(frame, {rate_.seconds, rate_.frames}, encoder_->time_base);
}

int SoundTrack::nextBlockSize(int64_t frame) const {
  return static_cast<int>(std::min<int64_t>(sampleAt(frame) - position_, encoder_->frame_size));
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
  // The encoder's priming then has negative times, which the muxer records in an edit list for players to skip.
  frame->pts = position_ - start_;
  libav::check(av_channel_layout_copy(&frame->ch_layout, &encoder_->ch_layout), failure);
  libav::check(av_frame_get_buffer(frame.get(), 0), failure);

  readBlock(size);
  const int channels = frame->ch_layout.nb_channels;
  for (int channel = 0; channel < channels; ++channel) {
    auto* plane = reinterpret_cast<float*>(frame->extended_data[channel]);
    for (int i = 0; i < size; ++i) plane[i] = block_[i * channels + channel];
  }
  muxer_.encode(stream_, *encoder_, frame.get());
}

}  // namespace depthline
