#include "media/image_sink.hpp"

#include <cassert>

#include "media/frame_pattern.hpp"
#include "media/png_writer.hpp"

namespace depthline {
namespace {

class StillSink : public FrameSink {
 public:
  explicit StillSink(const OutputPlan& plan) : png_(plan.path, plan.format, plan.width, plan.height) {}

  void write(int64_t /*frame*/, const SharedPicture& band) override { png_.write(*band); }
  void finish() override { png_.commit(); }

 private:
  PngWriter png_;
};

class SequenceSink : public FrameSink {
 public:
  SequenceSink(OutputPlan plan, FramePattern pattern) : plan_(std::move(plan)), pattern_(std::move(pattern)) {}

  void write(int64_t frame, const SharedPicture& band) override {
    if (!png_) png_.emplace(pattern_.pathOf(frame), plan_.format, plan_.width, plan_.height);
    png_->write(*band);
    if (!png_->complete()) return;
    png_->commit();
    png_.reset();
  }

  void finish() override { assert(!png_); }

 private:
  OutputPlan plan_;
  FramePattern pattern_;
  std::optional<PngWriter> png_;  ///< The frame that still lacks rows
};

}  // namespace

std::unique_ptr<FrameSink> openImageSink(const OutputPlan& plan) {
  if (auto pattern = findFramePattern(plan.path)) return std::make_unique<SequenceSink>(plan, std::move(*pattern));
  return std::make_unique<StillSink>(plan);
}

}  // namespace depthline
