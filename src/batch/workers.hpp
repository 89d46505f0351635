#pragma once

#include <functional>
#include <optional>
#include <string>

namespace depthline {

/// Work for forked copies of this process, which must have only one thread. Tasks are numbered from 0.
struct WorkOrder {
  size_t tasks = 0;
  int workers = 1;
  std::optional<double> timeout;  ///< Seconds for each task

  /// Runs in a worker, and keeps whatever it leaves in memory for the next task there. Its reply holds no null.
  /// If it throws anything but an InputError, the next task gets a new process.
  std::function<std::string(int worker, size_t task)> perform;

  /// The rest run in this process. Each task ends in one call of `done` or of `failed`.
  std::function<void(size_t task, int process)> started;
  std::function<void(size_t task, const std::string& reply, double seconds)> done;
  std::function<void(size_t task, const std::string& cause, double seconds)> failed;

  /// Called several times a second, and before any failure is reported. It may throw, to give up.
  std::function<void()> poll;
};

/// A task that crashes or runs out of time fails alone. No worker outlives this call, or this process if it is killed.
void runInWorkers(const WorkOrder& order);

}  // namespace depthline
