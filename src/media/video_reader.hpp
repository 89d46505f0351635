#pragma once

#include <deque>

#include "media/decoder.hpp"

namespace depthline {

/// The frames of a video by time, in any order. An image is a video of one frame.
class VideoReader {
 public:
  struct Shown {
    double time;  ///< Seconds from the first frame
    libav::Frame frame;
  };

  explicit VideoReader(Path path);

  /// The last frame that starts by `time`, or else the first. It lasts until the next call.
  const Shown& at(double time);

  /// Seconds to the end of the last frame; 0 for an image.
  double duration() const { return duration_; }

  const Decoder& decoder() const { return *decoder_; }

  /// How often it has jumped, in place of decoding on or using a frame that it kept.
  int seeks() const { return seeks_; }

 private:
  void open();
  void seek(double time);
  void keep(const AVFrame& frame);
  bool keyFrameBetween(double from, double to) const;
  int64_t stampOf(double time) const;

  Path path_;
  std::unique_ptr<Decoder> decoder_;
  int64_t firstStamp_ = 0;
  double frameLength_ = 0;
  double duration_ = 0;
  std::deque<Shown> recent_;  ///< Consecutive, up to the last that was decoded
  size_t memory_ = 0;         ///< How many to keep. It grows when a caller goes a short way back.
  bool ended_ = false;
  int seeks_ = 0;
};

}  // namespace depthline
