#pragma once

#include "support/decode.hpp"

namespace depthline {

/// Writes a variable-rate MP3. Its header frame is all that records the encoder's delay and the true length.
inline Path writeMp3(const Path& path, const Sound& sound, bool headerFrame = true) {
  const auto must = [](int status) { libav::check(status, "cannot make an MP3"); };
  libav::resetLog();
  const libav::Codec encoder(avcodec_alloc_context3(avcodec_find_encoder_by_name("libmp3lame")));
  const auto [rate, channels] = sound.format;
  encoder->sample_fmt = AV_SAMPLE_FMT_FLTP;
  encoder->sample_rate = rate;
  encoder->flags |= AV_CODEC_FLAG_QSCALE;
  av_channel_layout_default(&encoder->ch_layout, channels);
  must(avcodec_open2(encoder.get(), nullptr, nullptr));

  AVFormatContext* container = nullptr;
  must(avformat_alloc_output_context2(&container, nullptr, "mp3", nullptr));
  const std::unique_ptr<AVFormatContext, decltype(&avformat_free_context)> owner(container, avformat_free_context);
  libav::File file;
  must(libav::openFile(file, path, AVIO_FLAG_WRITE));
  container->pb = file.get();
  must(avcodec_parameters_from_context(avformat_new_stream(container, nullptr)->codecpar, encoder.get()));
  AVDictionary* options = nullptr;
  av_dict_set_int(&options, "write_xing", headerFrame, 0);
  must(avformat_write_header(container, &options));

  const libav::Packet packet(av_packet_alloc());
  const auto encode = [&](const AVFrame* frame) {
    must(avcodec_send_frame(encoder.get(), frame));
    while (avcodec_receive_packet(encoder.get(), packet.get()) == 0) must(av_write_frame(container, packet.get()));
  };
  const int length = static_cast<int>(sound.samples.size()) / channels;
  for (int start = 0; start < length; start += encoder->frame_size) {
    const libav::Frame frame(av_frame_alloc());
    frame->pts = start;
    frame->nb_samples = std::min(encoder->frame_size, length - start);
    frame->format = AV_SAMPLE_FMT_FLTP;
    av_channel_layout_default(&frame->ch_layout, channels);
    must(av_frame_get_buffer(frame.get(), 0));
    for (int i = 0; i < frame->nb_samples * channels; ++i) {
      reinterpret_cast<float*>(frame->data[i % channels])[i / channels] = sound.samples[start * channels + i];
    }
    encode(frame.get());
  }
  encode(nullptr);
  must(av_write_trailer(container));
  return path;
}

}  // namespace depthline
