#pragma once

#include <memory>

#include "core/picture.hpp"

namespace depthline {

/// An encoder may hold on to a picture for a while instead of copying it.
using SharedPicture = std::shared_ptr<const Picture>;

/// One kind of output, written on the caller's thread. FrameWriter states the contract of both calls.
class FrameSink {
 public:
  virtual ~FrameSink() = default;

  virtual void write(int64_t frame, const SharedPicture& picture) = 0;
  virtual void finish() = 0;
};

}  // namespace depthline
