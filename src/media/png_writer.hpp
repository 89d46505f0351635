#pragma once

#include <memory>
#include <span>

#include "core/files.hpp"
#include "core/picture.hpp"

struct isal_zstream;

namespace depthline {

/// Streams a PNG to disk, in memory that grows only with its width. Colour is tagged as sRGB; grey is data, untagged.
class PngWriter {
 public:
  /// Any format but NV12.
  PngWriter(const Path& path, PixelFormat format, int width, int height);
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter();

  /// Adds UTF-8 text under an ASCII keyword. It must come before any rows.
  void addText(std::string_view keyword, std::string_view text);

  /// Adds the next rows, from the top down.
  void write(const Picture& band);
  bool complete() const { return rowsLeft_ == 0; }

  /// Gives the complete file its name.
  void commit();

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
