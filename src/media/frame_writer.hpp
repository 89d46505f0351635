#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "media/audio.hpp"
#include "media/cue.hpp"
#include "media/frame_sink.hpp"
#include "media/output.hpp"

namespace depthline {

/// Encodes frames on a thread of its own while the caller renders the next ones. An error there is thrown by a later
/// `write` or by `finish`. Destruction before `finish` leaves no new file and an older one as it was; the complete
/// frames of a sequence stay.
class FrameWriter {
 public:
  /// Checks the encoder's options and opens the output. `sound` may be null, and some formats drop it. It runs on the
  /// clock of the frame indices: a video whose first frame is n starts at time n / rate of the sound, which is cut or
  /// padded with silence to end with the last frame. So do `subtitles`, which don't overlap, and make a track if any.
  explicit FrameWriter(const OutputPlan& plan, std::unique_ptr<AudioSource> sound = nullptr,
                       std::vector<Cue> subtitles = {});
  FrameWriter(const FrameWriter&) = delete;
  FrameWriter& operator=(const FrameWriter&) = delete;
  ~FrameWriter();

  /// A picture that has been written, to fill again without allocating, or else an empty one. Never waits.
  Picture borrow();

  /// Takes a picture of the plan's format and width, and waits while the encoder is behind. A video takes whole
  /// frames with consecutive indices, and a still one frame. An image may also come as bands of rows, from the top
  /// down, under the same index.
  void write(int64_t frame, Picture picture);

  /// Waits for the encoder and gives the file its name. At least one frame must have been written.
  void finish();

 private:
  struct Queued {
    int64_t frame;
    Picture picture;
  };

  void encodeQueued();
  std::optional<Queued> takeQueued();
  SharedPicture recycledAfterUse(Picture picture);
  void stop();

  std::mutex mutex_;  ///< Guards the members down to `error_`
  std::condition_variable changed_;
  std::deque<Queued> queue_;
  std::vector<Picture> spare_;
  bool closed_ = false;
  std::exception_ptr error_;
  std::unique_ptr<FrameSink> sink_;  ///< After `spare_`, to which it returns pictures as it is destroyed
  std::thread encoder_;
};

}  // namespace depthline
