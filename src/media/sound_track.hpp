#pragma once

#include <vector>

#include "core/time.hpp"
#include "media/audio.hpp"
#include "media/muxer.hpp"

namespace depthline {

/// The first sample of a frame.
int64_t sampleAt(int64_t frame, Rate rate, AudioFormat format);

/// Encodes sound in step with a video's frames. Its times are frame indices at `rate`, on the source's clock.
class SoundTrack {
 public:
  /// Adds a stream to the muxer, which must outlive this object. `encoder` is one that a FileFormat names.
  SoundTrack(std::unique_ptr<AudioSource> source, std::string_view encoder, Rate rate, Muxer& muxer);

  /// Drops the sound before `frame`. It comes before any other call.
  void startAt(int64_t frame);

  /// Encodes the whole blocks before `frame`.
  void advanceTo(int64_t frame);

  /// Ends the track exactly where `frame` would begin.
  void finishAt(int64_t frame);

 private:
  int nextBlockSize(int64_t frame) const;
  void readBlock(int size);
  void encodeBlock(int size);

  std::unique_ptr<AudioSource> source_;
  Rate rate_;
  Muxer& muxer_;
  libav::Codec encoder_;
  int stream_;
  int blockSize_;
  int64_t start_ = 0;     ///< The source's sample that begins the track
  int64_t position_ = 0;  ///< The source's next sample
  std::vector<float> block_;
};

}  // namespace depthline
