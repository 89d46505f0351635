#pragma once

#include <memory>
#include <span>

#include "core/files.hpp"
#include "media/image_writer.hpp"

struct isal_zstream;

namespace depthline {

/// Colour is tagged as sRGB; grey is data, untagged.
class PngWriter final : public ImageWriter {
 public:
  /// Takes Rgb8, Rgba8, Rgb16, Rgba16 or Grey16.
  PngWriter(const Path& path, PixelFormat format, int width, int height);
  ~PngWriter() override;

  /// Adds UTF-8 text under an ASCII keyword. It must come before any rows.
  void addText(std::string_view keyword, std::string_view text);

  void write(const Picture& band) override;
  bool complete() const override { return rowsLeft_ == 0; }
  void commit() override;

 private:
  void writeHeader(int height);
  void deflate(std::span<uint8_t> rows);
  void writeChunk(std::string_view type, std::span<const uint8_t> data);

  AtomicFile file_;
  PixelFormat format_;
  int width_;
  int rowsLeft_;
  std::unique_ptr<isal_zstream> stream_;
  std::vector<uint8_t> workspace_;
  std::vector<uint8_t> filtered_;
  std::vector<uint8_t> deflated_;
};

}  // namespace depthline
