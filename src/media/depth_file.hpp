#pragma once

#include <memory>
#include <optional>

#include "core/error.hpp"
#include "core/time.hpp"
#include "media/depth_frame.hpp"
#include "media/frame_pattern.hpp"

namespace depthline {

class VideoReader;

/// In the order of `depth.values`.
enum class DepthValues { Auto, Nearness, Distance, Brightness };

/// Depth from an image, a numbered sequence of them, or a video. Errors are InputErrors that name the file.
class DepthFile {
 public:
  /// A sequence is played at `rate`.
  DepthFile(const Path& path, DepthValues values, Rate rate, const Notify& notify);
  DepthFile(const DepthFile&) = delete;
  DepthFile& operator=(const DepthFile&) = delete;
  ~DepthFile();

  /// Seconds; 0 for an image.
  double duration() const { return duration_; }

  /// Takes any time, in any order. The first and the last frame are held.
  std::shared_ptr<const DepthMap> at(double time);

 private:
  void listSequence(const FramePattern& pattern);
  void survey(const Notify& notify);

  /// The time at which the frame that shows at `time` starts.
  double startOf(double time);
  DepthFrame read(double start);

  Path path_;
  DepthValues values_;
  Rate rate_;
  std::unique_ptr<VideoReader> video_;  ///< Or else one file for each frame
  std::optional<FramePattern> pattern_;
  int64_t firstNumber_ = 0;
  int64_t count_ = 1;
  double duration_ = 0;
  vec2 ends_{0, 1};                     ///< The stored values that become 0 and 1
  std::optional<DepthFrame> surveyed_;  ///< The only frame, until it is asked for
  std::shared_ptr<const DepthMap> shown_;
  double shownStart_ = 0;
};

}  // namespace depthline
