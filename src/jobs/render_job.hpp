#pragma once

#include <set>

#include "jobs/film.hpp"
#include "media/output.hpp"
#include "render/renderer.hpp"

namespace depthline {

/// Both ends are included.
struct FrameRange {
  int64_t first = 0;
  int64_t last = 0;

  int64_t count() const { return last - first + 1; }
};

/// One of `count` runs of frames, as equal as they can be.
struct Shard {
  int index = 0;
  int count = 1;
};

struct RenderRequest {
  Path output;
  std::optional<FrameRange> frames;
  std::optional<double> time;  ///< Of one still, which need not be the time of a frame
  std::optional<Shard> shard;  ///< Of `frames`, or of the film
  bool resume = false;         ///< Keeps the frames of a sequence that the same scene wrote
  bool mayPair = false;        ///< A second renderer may take every other frame, if that is faster
};

/// One output of one scene. The scene and the assets must outlive it. Making the job checks all input, and needs no GL.
class RenderJob {
 public:
  RenderJob(const Scene& scene, const RenderRequest& request, Assets& assets, const Notify& notify);

  const OutputPlan& plan() const { return plan_; }
  int64_t frameCount() const { return frames_.count() - std::ssize(kept_); }

  /// Runs once. `progress` gets the number of frames drawn, often, from one thread at a time. It may throw, to give up
  /// and leave no file.
  void run(Renderer& renderer, const std::function<void(int64_t)>& progress);

 private:
  void takeShard(Shard shard, const std::string& digest);
  void keepFinishedFrames(const Notify& notify);
  bool gainsByPairing(const Renderer& renderer) const;

  OutputPlan plan_;
  Film film_;
  FrameRange whole_;  ///< Of all shards
  FrameRange frames_;
  std::set<int64_t> kept_;  ///< Those of `frames_` that are on disk already
  std::optional<double> time_;
  bool mayPair_;
  std::unique_ptr<AudioSource> sound_;
};

}  // namespace depthline
