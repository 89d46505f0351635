#include "media/image_sink.hpp"

#include <cassert>
#include <fstream>

#include "media/frame_pattern.hpp"
#include "media/jpeg_writer.hpp"
#include "media/png_writer.hpp"

namespace depthline {
namespace {

bool isJpeg(const OutputPlan& plan) { return plan.codec->name == "jpeg"; }

std::unique_ptr<ImageWriter> openImage(const Path& path, const OutputPlan& plan) {
  if (isJpeg(plan)) return openJpegWriter(path, plan);
  auto png = std::make_unique<PngWriter>(path, plan.format, plan.width, plan.height);
  if (!plan.stamp.empty()) png->addText("Comment", plan.stamp);
  return png;
}

class StillSink : public FrameSink {
 public:
  explicit StillSink(const OutputPlan& plan) : image_(openImage(plan.path, plan)) {}

  void write(int64_t /*frame*/, const SharedPicture& band) override { image_->write(*band); }
  void finish() override { image_->commit(); }

 private:
  std::unique_ptr<ImageWriter> image_;
};

class SequenceSink : public FrameSink {
 public:
  SequenceSink(OutputPlan plan, FramePattern pattern) : plan_(std::move(plan)), pattern_(std::move(pattern)) {}

  void write(int64_t frame, const SharedPicture& band) override {
    if (!image_) image_ = openImage(pattern_.pathOf(frame), plan_);
    image_->write(*band);
    if (!image_->complete()) return;
    image_->commit();
    image_.reset();
  }

  void finish() override { assert(!image_); }

 private:
  OutputPlan plan_;
  FramePattern pattern_;
  std::unique_ptr<ImageWriter> image_;  ///< The frame that still lacks rows
};

}  // namespace

std::unique_ptr<FrameSink> openImageSink(const OutputPlan& plan) {
  if (auto pattern = findFramePattern(plan.path)) return std::make_unique<SequenceSink>(plan, std::move(*pattern));
  return std::make_unique<StillSink>(plan);
}

bool hasStamp(const Path& path, const OutputPlan& plan) {
  constexpr size_t mostBeforeStamp = 80;
  const std::string_view ending = isJpeg(plan) ? "\xff\xd9" : plan.isPlot() ? "</svg>\n" : "IEND\xae\x42\x60\x82";
  std::string head(mostBeforeStamp + plan.stamp.size(), '\0');
  std::string tail(ending.size(), '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(head.data(), std::ssize(head)).seekg(-std::ssize(tail), std::ios::end).read(tail.data(), std::ssize(tail));
  return tail == ending && head.find(plan.stamp) != std::string::npos;
}

}  // namespace depthline
