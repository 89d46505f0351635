#include "jobs/turns.hpp"

namespace depthline {

std::optional<int64_t> Turns::take() {
  const std::lock_guard lock(mutex_);
  return taken_ < count_ ? std::optional(taken_++) : std::nullopt;
}

void Turns::await(int64_t piece) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return error_ || ended_ >= piece; });
  if (error_) std::rethrow_exception(error_);
}

void Turns::end() {
  const std::lock_guard lock(mutex_);
  ++ended_;
  changed_.notify_all();
}

void Turns::guard(const std::function<void()>& work) {
  try {
    work();
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!error_) error_ = std::current_exception();
    changed_.notify_all();
  }
}

}  // namespace depthline
