#pragma once

#include "media/libav.hpp"

namespace depthline {

/// The frames of one stream of a local file. libav gets that file and can open nothing else, so a playlist fails.
/// Errors are InputErrors that name the file.
class Decoder {
 public:
  Decoder(Path path, AVMediaType type);

  /// Null at the end. The frame lasts until the next call, and its times are in the stream's time base.
  /// Undecodable data is an error between good frames, but not around them, where tags and cut-off frames are common.
  const AVFrame* next();

  /// Goes to a key frame near or before a time in the stream's time base. Returns false if the file has no way to.
  bool seek(int64_t stamp);

  /// False if the file's index shows that a seek to `to` would land no later than `from`.
  bool mayHaveKeyFrame(int64_t from, int64_t to) const;

  /// The stream as it is stored, for a caller that decodes none of it. Null at the end; it lasts until the next call.
  const AVPacket* nextPacket();

  const AVFormatContext& container() const { return *container_; }
  const AVStream& stream() const { return *stream_; }
  [[noreturn]] void fail(std::string_view reason) const;

 private:
  void openContainer();
  void openCodec();
  int sendPacket();
  void require(int status) const;

  Path path_;
  AVMediaType type_;
  libav::File file_;
  libav::Owner<AVFormatContext, avformat_close_input> container_;
  const AVStream* stream_ = nullptr;
  libav::Codec codec_;
  libav::Packet packet_{libav::allocated(av_packet_alloc())};
  libav::Frame frame_{libav::allocated(av_frame_alloc())};
  bool started_ = false;  ///< Since the last seek
  bool sought_ = false;
};

}  // namespace depthline
