#pragma once

#include "media/libav.hpp"

namespace depthline {

/// A file of libav's that gets its name at `commit`. MP4 and MOV have their index at the front. Failures are
/// MachineErrors.
class Muxer {
 public:
  /// `format` is libav's name for it.
  Muxer(const Path& path, std::string_view format);

  /// Whether it is MP4 or MOV.
  bool isQuickTime() const { return format_ == "mp4" || format_ == "mov"; }

  /// These come before `start`. Streams, which are for an open encoder or a copy of another, return their index.
  int addStream(const AVCodecContext& encoder);
  int addStream(const AVStream& original, AVRational rate);
  void addTag(const char* name, const std::string& text);
  void start();

  /// Gives the encoder a frame, or null after the last one, and writes the packets that it has ready.
  void encode(int stream, AVCodecContext& encoder, const AVFrame* frame);

  /// Writes a packet that needs no encoder. Its times are in milliseconds.
  void write(int stream, std::string_view bytes, int64_t start, int64_t end);

  /// Writes another file's frame, with times that count frames.
  void copy(int stream, const AVPacket& packet, int64_t shown, int64_t decoded);
  void commit();

 private:
  int finishStream(AVStream& stream, AVRational rate);
  void writePacket(int stream, AVRational timeBase);

  std::string failure_;
  std::string format_;
  AtomicFile target_;
  libav::File file_;
  std::unique_ptr<AVFormatContext, void (*)(AVFormatContext*)> container_{nullptr, avformat_free_context};
  libav::Packet packet_{libav::allocated(av_packet_alloc())};
};

}  // namespace depthline
