#pragma once

#include "media/libav.hpp"

namespace depthline {

/// An MP4 with its index at the front, which gets its name at `commit`. Failures are MachineErrors.
class Muxer {
 public:
  explicit Muxer(const Path& path);

  /// Adds a stream for an open encoder, and returns its index. All come before `start`.
  int addStream(const AVCodecContext& encoder);
  void start();

  /// Gives the encoder a frame, or null after the last one, and writes the packets that it has ready.
  void encode(int stream, AVCodecContext& encoder, const AVFrame* frame);

  /// Writes a packet that needs no encoder. Its times are in milliseconds.
  void write(int stream, std::string_view bytes, int64_t start, int64_t end);
  void commit();

 private:
  void writePacket(int stream, AVRational timeBase);

  std::string failure_;
  AtomicFile target_;
  libav::File file_;
  std::unique_ptr<AVFormatContext, void (*)(AVFormatContext*)> container_{nullptr, avformat_free_context};
  libav::Packet packet_{libav::allocated(av_packet_alloc())};
};

}  // namespace depthline
