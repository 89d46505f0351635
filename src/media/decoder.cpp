#include "media/decoder.hpp"

#include <span>

#include "core/error.hpp"
#include "core/regular_file.hpp"

namespace depthline {

Decoder::Decoder(Path path, AVMediaType type) : path_(std::move(path)), type_(type) {
  libav::resetLog();
  openContainer();
  openCodec();
}

void Decoder::openContainer() {
  withContext(fmt::format("cannot read {} from {}", av_get_media_type_string(type_), path_.string()), [&] {
    if (regularFileSize(path_) == 0) throw InputError("the file is empty");
  });
  require(libav::openFile(file_, path_, AVIO_FLAG_READ));

  AVFormatContext* container = libav::allocated(avformat_alloc_context());
  container->pb = file_.get();
  // No protocol has this name. Demuxers hand the list on to whatever they try to open.
  container->protocol_whitelist = libav::allocated(av_strdup("none"));
  // Formats without a header are known by their extension. The rest of the name could be taken for a pattern.
  const std::string hint = "input" + extensionOf(path_);
  require(avformat_open_input(&container, hint.c_str(), nullptr, nullptr));
  container_.reset(container);
  require(avformat_find_stream_info(container, nullptr));
}

void Decoder::openCodec() {
  const AVCodec* decoder = nullptr;
  const int index = av_find_best_stream(container_.get(), type_, -1, -1, &decoder, 0);
  if (index == AVERROR_STREAM_NOT_FOUND) fail(fmt::format("it has no {} stream", av_get_media_type_string(type_)));
  require(index);
  stream_ = container_->streams[index];
  for (AVStream* stream : std::span(container_->streams, container_->nb_streams)) {
    if (stream != stream_) stream->discard = AVDISCARD_ALL;
  }
  codec_.reset(libav::allocated(avcodec_alloc_context3(decoder)));
  require(avcodec_parameters_to_context(codec_.get(), stream_->codecpar));
  codec_->pkt_timebase = stream_->time_base;
  // Otherwise the missing part of a JPEG is filled in.
  if (codec_->codec_id == AV_CODEC_ID_MJPEG) codec_->err_recognition |= AV_EF_EXPLODE;
  require(avcodec_open2(codec_.get(), decoder, nullptr));
}

const AVFrame* Decoder::next() {
  libav::resetLog();
  int damage = 0;
  int status = 0;
  while ((status = avcodec_receive_frame(codec_.get(), frame_.get())) != 0 && status != AVERROR_EOF) {
    if (status == AVERROR(EAGAIN)) status = sendPacket();
    if (status < 0) damage = status;
  }
  if (status == AVERROR_EOF) {
    if (started_ || sought_) return nullptr;
    require(damage);
    fail(fmt::format("its {} stream is empty", av_get_media_type_string(type_)));
  }
  if (started_ && damage < 0) {
    const double time = static_cast<double>(frame_->best_effort_timestamp) * av_q2d(stream_->time_base);
    fail(fmt::format("it is damaged at {:.2f} s: {}", time, libav::describe(damage)));
  }
  started_ = true;
  return frame_.get();
}

bool Decoder::seek(int64_t stamp) {
  if (av_seek_frame(container_.get(), stream_->index, stamp, AVSEEK_FLAG_BACKWARD) < 0) return false;
  avcodec_flush_buffers(codec_.get());
  started_ = false;
  sought_ = true;
  return true;
}

bool Decoder::mayHaveKeyFrame(int64_t from, int64_t to) const {
  // An index that ends before `to` may only be one that libav builds as it reads.
  AVStream* stream = container_->streams[stream_->index];
  if (av_index_search_timestamp(stream, to, AVSEEK_FLAG_ANY) < 0) return true;
  const AVIndexEntry* key = avformat_index_get_entry_from_timestamp(stream, to, AVSEEK_FLAG_BACKWARD);
  return key != nullptr && key->timestamp > from;
}

const AVPacket* Decoder::nextPacket() {
  do {
    av_packet_unref(packet_.get());
    const int status = av_read_frame(container_.get(), packet_.get());
    if (status == AVERROR_EOF) return nullptr;
    require(status);
  } while (packet_->stream_index != stream_->index || packet_->size == 0);
  return packet_.get();
}

int Decoder::sendPacket() {
  if (nextPacket() == nullptr) return avcodec_send_packet(codec_.get(), nullptr);
  const int status = avcodec_send_packet(codec_.get(), packet_.get());
  // MP3 files that were joined end to end have the later ones' tags among their frames.
  const bool tag = std::string_view(reinterpret_cast<const char*>(packet_->data), packet_->size).starts_with("ID3");
  return tag ? 0 : status;
}

void Decoder::require(int status) const {
  if (status < 0) fail(libav::describe(status));
}

void Decoder::fail(std::string_view reason) const {
  throw InputError("cannot read {} from {}: {}", av_get_media_type_string(type_), path_.string(), reason);
}

}  // namespace depthline
