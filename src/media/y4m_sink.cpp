#include "media/y4m_sink.hpp"

extern "C" {
#include <libavutil/imgutils.h>
}
#include <unistd.h>

#include <cstring>

#include "media/video_frame.hpp"

namespace depthline {
namespace {

class Y4mSink : public FrameSink {
 public:
  explicit Y4mSink(const OutputPlan& plan)
      : format_(planarFormatOf(plan.format)),
        bytes_(marker.size() + av_image_get_buffer_size(format_, plan.width, plan.height, 1), '\0') {
    if (!plan.toStandardOutput()) {
      file_.emplace(plan.path);
    } else if (isatty(STDOUT_FILENO) != 0) {
      throw InputError("-o - writes raw video, and standard output is a terminal; pipe it to a program");
    }
    marker.copy(bytes_.data(), marker.size());
    put(fmt::format("YUV4MPEG2 W{} H{} F{}:{} Ip A1:1 C420{} XCOLORRANGE=LIMITED\n", plan.width, plan.height,
                    plan.rate.frames, plan.rate.seconds, format_ == AV_PIX_FMT_YUV420P ? "jpeg" : "p10"));
  }

  void write(int64_t /*frame*/, const SharedPicture& picture) override {
    const libav::Frame frame = frameOver(picture, format_);
    libav::check(av_image_copy_to_buffer(reinterpret_cast<uint8_t*>(&bytes_[marker.size()]),
                                         static_cast<int>(bytes_.size() - marker.size()), frame->data, frame->linesize,
                                         format_, frame->width, frame->height, 1),
                 "cannot write Y4M");
    put(bytes_);
  }

  void finish() override {
    if (file_) file_->commit();
  }

 private:
  static constexpr std::string_view marker = "FRAME\n";

  void put(std::string_view bytes) {
    if (file_) return file_->write(bytes);
    if (fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && fflush(stdout) == 0) return;
    throw MachineError("cannot write to standard output: {}",
                       errno == EPIPE ? "the program that was reading closed the pipe" : std::strerror(errno));
  }

  AVPixelFormat format_;
  std::string bytes_;
  std::optional<AtomicFile> file_;
};

}  // namespace

std::unique_ptr<FrameSink> openY4mSink(const OutputPlan& plan) { return std::make_unique<Y4mSink>(plan); }

}  // namespace depthline
