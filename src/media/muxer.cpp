#include "media/muxer.hpp"

extern "C" {
#include <libavutil/opt.h>
}

#include <algorithm>

namespace depthline {

Muxer::Muxer(const Path& path, std::string_view format)
    : failure_("cannot write " + path.string()), format_(format), target_(path) {
  libav::resetLog();
  AVFormatContext* container = nullptr;
  // To move the index, libav opens the file again by this name.
  const std::string url = libav::fileUrl(target_.temporaryPath());
  libav::check(avformat_alloc_output_context2(&container, nullptr, format_.c_str(), url.c_str()), failure_);
  container_.reset(container);
  if (isQuickTime()) libav::check(av_opt_set(container->priv_data, "movflags", "+faststart", 0), failure_);
  libav::check(libav::openFile(file_, target_.temporaryPath(), AVIO_FLAG_WRITE), failure_);
  container->pb = file_.get();
}

int Muxer::addStream(const AVCodecContext& encoder) {
  AVStream* stream = libav::allocated(avformat_new_stream(container_.get(), nullptr));
  libav::check(avcodec_parameters_from_context(stream->codecpar, &encoder), failure_);
  stream->time_base = encoder.time_base;
  return finishStream(*stream, encoder.framerate);
}

int Muxer::addStream(const AVStream& original, AVRational rate) {
  AVStream* stream = libav::allocated(avformat_new_stream(container_.get(), nullptr));
  libav::check(avcodec_parameters_copy(stream->codecpar, original.codecpar), failure_);
  // ProRes keeps its profile in the tag.
  if (stream->codecpar->codec_id != AV_CODEC_ID_PRORES) stream->codecpar->codec_tag = 0;
  if (const AVDictionaryEntry* alpha = av_dict_get(original.metadata, "alpha_mode", nullptr, 0)) {
    libav::check(av_dict_set(&stream->metadata, "alpha_mode", alpha->value, 0), failure_);
  }
  stream->time_base = av_inv_q(rate);
  return finishStream(*stream, rate);
}

int Muxer::finishStream(AVStream& stream, AVRational rate) {
  stream.avg_frame_rate = rate;
  const AVCodecID codec = stream.codecpar->codec_id;
  // Apple's players take HEVC under this tag only.
  if (codec == AV_CODEC_ID_HEVC && isQuickTime()) stream.codecpar->codec_tag = MKTAG('h', 'v', 'c', '1');
  // While it waits for the next subtitle, libav would hold ten seconds of these large frames.
  if (codec == AV_CODEC_ID_PRORES || codec == AV_CODEC_ID_FFV1) container_->max_interleave_delta = AV_TIME_BASE / 2;
  return stream.index;
}

void Muxer::addTag(const char* name, const std::string& text) {
  if (isQuickTime()) libav::check(av_opt_set(container_->priv_data, "movflags", "+use_metadata_tags", 0), failure_);
  libav::check(av_dict_set(&container_->metadata, name, text.c_str(), 0), failure_);
}

void Muxer::start() { libav::check(avformat_write_header(container_.get(), nullptr), failure_); }

void Muxer::encode(int stream, AVCodecContext& encoder, const AVFrame* frame) {
  libav::resetLog();
  libav::check(avcodec_send_frame(&encoder, frame), failure_);
  int status = 0;
  while ((status = avcodec_receive_packet(&encoder, packet_.get())) == 0) {
    // Video encoders leave this out, and players would skip a last frame that has no length.
    if (encoder.codec_type == AVMEDIA_TYPE_VIDEO) packet_->duration = 1;
    if (encoder.codec_id == AV_CODEC_ID_GIF) {
      const auto hundredths = [&](int64_t time) { return av_rescale_q(time, encoder.time_base, {1, 100}); };
      const int64_t delay = hundredths(packet_->pts + 1) - hundredths(packet_->pts);
      libav::check(av_opt_set_int(container_->priv_data, "final_delay", delay, 0), failure_);
    }
    // Matroska's times include the codec's delay. Before FFmpeg 6 libav does not add it, and delays the video instead.
    if (encoder.codec_id == AV_CODEC_ID_OPUS && LIBAVFORMAT_VERSION_MAJOR < 60) {
      packet_->dts = packet_->pts += encoder.initial_padding;
    }
    writePacket(stream, encoder.time_base);
  }
  if (status != AVERROR(EAGAIN) && status != AVERROR_EOF) libav::check(status, failure_);
}

void Muxer::write(int stream, std::string_view bytes, int64_t start, int64_t end) {
  libav::check(av_new_packet(packet_.get(), static_cast<int>(bytes.size())), failure_);
  std::ranges::copy(bytes, packet_->data);
  packet_->pts = packet_->dts = start;
  packet_->duration = end - start;
  packet_->flags = AV_PKT_FLAG_KEY;
  writePacket(stream, {1, 1000});
}

void Muxer::copy(int stream, const AVPacket& packet, int64_t shown, int64_t decoded) {
  libav::check(av_packet_ref(packet_.get(), &packet), failure_);
  packet_->pts = shown;
  packet_->dts = decoded;
  packet_->duration = 1;
  writePacket(stream, av_inv_q(container_->streams[stream]->avg_frame_rate));
}

void Muxer::writePacket(int stream, AVRational timeBase) {
  packet_->stream_index = stream;
  av_packet_rescale_ts(packet_.get(), timeBase, container_->streams[stream]->time_base);
  libav::check(av_interleaved_write_frame(container_.get(), packet_.get()), failure_);
}

void Muxer::commit() {
  libav::check(av_write_trailer(container_.get()), failure_);
  libav::check(avio_close(file_.release()), failure_);
  target_.commit();
}

}  // namespace depthline
