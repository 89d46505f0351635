#pragma once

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

struct RenderRequest {
  Path output;
  std::optional<FrameRange> frames;
  std::optional<double> time;  ///< Of one still, which need not be the time of a frame
};

/// One output of one scene. The scene and the assets must outlive it. Making the job checks all input, and needs no GL.
class RenderJob {
 public:
  RenderJob(const Scene& scene, const RenderRequest& request, Assets& assets, const Notify& notify);

  const OutputPlan& plan() const { return plan_; }
  int64_t frameCount() const { return frames_.count(); }

  /// Runs once. `progress` gets the number of frames drawn, often. It may throw, to give up and leave no file.
  void run(Renderer& renderer, const std::function<void(int64_t)>& progress);

 private:
  OutputPlan plan_;
  Film film_;
  FrameRange frames_;
  std::optional<double> time_;
  std::unique_ptr<AudioSource> sound_;
};

}  // namespace depthline
