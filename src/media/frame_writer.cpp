#include "media/frame_writer.hpp"

#include <cassert>

#include "media/image_sink.hpp"
#include "media/video_sink.hpp"
#include "media/y4m_sink.hpp"

namespace depthline {
namespace {

/// Enough to ride out a slow frame on either side.
constexpr size_t queueLength = 2;

std::unique_ptr<FrameSink> openSink(const OutputPlan& plan, std::unique_ptr<AudioSource> sound,
                                    std::vector<Cue> subtitles) {
  if (plan.kind != OutputKind::Video) return openImageSink(plan);
  return plan.file->muxer.empty() ? openY4mSink(plan) : openVideoSink(plan, std::move(sound), std::move(subtitles));
}

}  // namespace

FrameWriter::FrameWriter(const OutputPlan& plan, std::unique_ptr<AudioSource> sound, std::vector<Cue> subtitles)
    : sink_(openSink(plan, std::move(sound), std::move(subtitles))), encoder_([this] { encodeQueued(); }) {}

FrameWriter::~FrameWriter() {
  {
    const std::lock_guard lock(mutex_);
    queue_.clear();
  }
  stop();
}

Picture FrameWriter::borrow() {
  const std::lock_guard lock(mutex_);
  if (spare_.empty()) return {};
  Picture picture = std::move(spare_.back());
  spare_.pop_back();
  return picture;
}

void FrameWriter::write(int64_t frame, Picture picture) {
  std::unique_lock lock(mutex_);
  assert(!closed_);
  changed_.wait(lock, [this] { return error_ || queue_.size() < queueLength; });
  if (error_) std::rethrow_exception(error_);
  queue_.push_back({frame, std::move(picture)});
  changed_.notify_all();
}

void FrameWriter::finish() {
  stop();
  if (error_) std::rethrow_exception(error_);
  sink_->finish();
}

void FrameWriter::encodeQueued() {
  try {
    while (auto next = takeQueued()) sink_->write(next->frame, recycledAfterUse(std::move(next->picture)));
  } catch (...) {
    const std::lock_guard lock(mutex_);
    error_ = std::current_exception();
    changed_.notify_all();
  }
}

std::optional<FrameWriter::Queued> FrameWriter::takeQueued() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return closed_ || !queue_.empty(); });
  if (queue_.empty()) return std::nullopt;
  Queued next = std::move(queue_.front());
  queue_.pop_front();
  changed_.notify_all();
  return next;
}

SharedPicture FrameWriter::recycledAfterUse(Picture picture) {
  const auto recycle = [this](Picture* used) {
    const std::unique_ptr<Picture> owner(used);
    const std::lock_guard lock(mutex_);
    // Bounded, for a caller that never borrows.
    if (spare_.size() <= queueLength) spare_.push_back(std::move(*used));
  };
  return {new Picture(std::move(picture)), recycle};
}

void FrameWriter::stop() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }
  if (encoder_.joinable()) encoder_.join();
}

}  // namespace depthline
