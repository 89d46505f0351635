#include "media/jpeg_writer.hpp"

#include <array>
#include <cassert>
#include <cstdio>
// It needs <cstdio> before it.
#include <jpeglib.h>

namespace depthline {
namespace {

/// The library's state. Its handler of errors must not return.
struct Compressor : jpeg_compress_struct {
  Compressor() : jpeg_compress_struct{} {
    err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr failed) {
      std::array<char, JMSG_LENGTH_MAX> message{};
      failed->err->format_message(failed, message.data());
      throw MachineError("cannot encode JPEG: {}", message.data());
    };
    jpeg_create_compress(this);
  }
  Compressor(const Compressor&) = delete;
  Compressor& operator=(const Compressor&) = delete;
  ~Compressor() { jpeg_destroy_compress(this); }

  jpeg_error_mgr errors{};
};

class JpegWriter final : public ImageWriter, jpeg_destination_mgr {
 public:
  JpegWriter(const Path& path, const OutputPlan& plan) : jpeg_destination_mgr{}, file_(path) {
    init_destination = term_destination = [](j_compress_ptr jpeg) { static_cast<JpegWriter*>(jpeg->dest)->flush(); };
    empty_output_buffer = [](j_compress_ptr jpeg) {
      jpeg->dest->free_in_buffer = 0;
      static_cast<JpegWriter*>(jpeg->dest)->flush();
      return boolean{TRUE};
    };
    free_in_buffer = buffer_.size();
    jpeg_.dest = this;
    jpeg_.image_width = plan.width;
    jpeg_.image_height = plan.height;
    jpeg_.input_components = 3;
    jpeg_.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg_);
    jpeg_set_quality(&jpeg_, plan.encoder.jpegQuality, TRUE);
    jpeg_.comp_info[0].h_samp_factor = jpeg_.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&jpeg_, TRUE);
    if (plan.stamp.empty()) return;
    jpeg_write_marker(&jpeg_, JPEG_COM, reinterpret_cast<const JOCTET*>(plan.stamp.data()), plan.stamp.size());
  }

  void write(const Picture& band) override {
    assert(band.format == PixelFormat::Rgb8 && band.width == static_cast<int>(jpeg_.image_width));
    for (int y = 0; y < band.height; ++y) {
      auto* row = const_cast<JSAMPLE*>(&band.bytes[y * band.stride]);
      jpeg_write_scanlines(&jpeg_, &row, 1);
    }
  }

  bool complete() const override { return jpeg_.next_scanline == jpeg_.image_height; }

  void commit() override {
    jpeg_finish_compress(&jpeg_);
    file_.commit();
  }

 private:
  void flush() {
    file_.write({buffer_.data(), buffer_.size() - free_in_buffer});
    next_output_byte = reinterpret_cast<JOCTET*>(buffer_.data());
    free_in_buffer = buffer_.size();
  }

  AtomicFile file_;
  std::string buffer_ = std::string(size_t{1} << 16, '\0');
  Compressor jpeg_;
};

}  // namespace

std::unique_ptr<ImageWriter> openJpegWriter(const Path& path, const OutputPlan& plan) {
  return std::make_unique<JpegWriter>(path, plan);
}

}  // namespace depthline
