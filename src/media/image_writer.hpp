#pragma once

#include "core/picture.hpp"

namespace depthline {

/// Streams one image to disk, in memory that grows only with its width.
class ImageWriter {
 public:
  ImageWriter() = default;
  ImageWriter(const ImageWriter&) = delete;
  ImageWriter& operator=(const ImageWriter&) = delete;
  virtual ~ImageWriter() = default;

  /// Adds the next rows, from the top down.
  virtual void write(const Picture& band) = 0;
  virtual bool complete() const = 0;

  /// Gives the complete file its name.
  virtual void commit() = 0;
};

}  // namespace depthline
