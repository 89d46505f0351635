#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>

namespace depthline {

/// Hands numbered pieces of work to threads, and lets them deliver in order.
class Turns {
 public:
  explicit Turns(int64_t count) : count_(count) {}

  /// The next piece, if there is one.
  std::optional<int64_t> take();

  /// Returns once all earlier pieces have ended. After a failure it throws that.
  void await(int64_t piece);
  void end();

  /// Runs one thread's work. The first exception of any becomes the failure.
  void guard(const std::function<void()>& work);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  int64_t count_;
  int64_t taken_ = 0;
  int64_t ended_ = 0;
  std::exception_ptr error_;
};

}  // namespace depthline
