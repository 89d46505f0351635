#include "media/muxer.hpp"

extern "C" {
#include <libavutil/opt.h>
}

#include <algorithm>

namespace depthline {

Muxer::Muxer(const Path& path) : failure_("cannot write " + path.string()), target_(path) {
  libav::resetLog();
  AVFormatContext* container = nullptr;
  // To move the index, libav opens the file again by this name.
  const std::string url = libav::fileUrl(target_.temporaryPath());
  libav::check(avformat_alloc_output_context2(&container, nullptr, "mp4", url.c_str()), failure_);
  container_.reset(container);
  libav::check(av_opt_set(container->priv_data, "movflags", "+faststart", 0), failure_);
  libav::check(libav::openFile(file_, target_.temporaryPath(), AVIO_FLAG_WRITE), failure_);
  container->pb = file_.get();
}

int Muxer::addStream(const AVCodecContext& encoder) {
  AVStream* stream = libav::allocated(avformat_new_stream(container_.get(), nullptr));
  libav::check(avcodec_parameters_from_context(stream->codecpar, &encoder), failure_);
  stream->time_base = encoder.time_base;
  stream->avg_frame_rate = encoder.framerate;
  return stream->index;
}

void Muxer::start() { libav::check(avformat_write_header(container_.get(), nullptr), failure_); }

void Muxer::encode(int stream, AVCodecContext& encoder, const AVFrame* frame) {
  libav::resetLog();
  libav::check(avcodec_send_frame(&encoder, frame), failure_);
  int status = 0;
  while ((status = avcodec_receive_packet(&encoder, packet_.get())) == 0) {
    // Video encoders leave this out, and players would skip a last frame that has no length.
    if (encoder.codec_type == AVMEDIA_TYPE_VIDEO) packet_->duration = 1;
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
