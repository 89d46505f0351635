#pragma once

#include <deque>
#include <future>

#include "regress/result.hpp"
#include "regress/specimen.hpp"

namespace depthline {

/// Passes or fails, and touches no file.
Result judge(std::string name, const Specimen& reference, const Specimen& actual, const Tolerance& tolerance);

/// Writes a failure's images into the folder of the report, in place of those that an earlier run left there.
void keepEvidence(Result& result, const Specimen& reference, const Specimen& actual, const Path& report);

/// Hears each result as it comes. It may throw, to give up.
using Listener = std::function<void(const Result&)>;

/// Makes results on other threads, a few at a time, and hands them to the listener in order, on the caller's thread.
class Verdicts {
 public:
  explicit Verdicts(Listener listener) : listener_(std::move(listener)) {}

  /// The result's time is counted from `started`.
  void add(std::function<Result()> work, Result::Clock::time_point started = Result::Clock::now());

  std::vector<Result> finish();

 private:
  void leave(size_t pending);

  Listener listener_;
  std::deque<std::future<Result>> pending_;
  std::vector<Result> results_;
};

}  // namespace depthline
