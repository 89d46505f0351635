#pragma once

#include "batch/crew.hpp"
#include "batch/manifest.hpp"
#include "batch/result.hpp"
#include "batch/staging.hpp"

namespace depthline {

struct BatchOptions {
  Path folder;
  std::string device = "auto";
  std::optional<int> jobs;
  std::optional<double> timeout;
  size_t shard = 0;  ///< Takes every `shards`th row, from this one
  size_t shards = 1;
  std::vector<std::string> only;  ///< The ids to render; none means all
  bool force = false;
};

struct BatchWatcher {
  std::function<void(const RowResult&, int process)> started;
  std::function<void(const RowResult&)> ended;
  std::function<void()> poll;  ///< Called often. It may throw, to give up.
};

/// The rows of one shard of a manifest, which must outlive it.
class Batch {
 public:
  /// Checks every row, and compares it with what the folder holds. It writes nothing, and needs no EGL driver.
  Batch(const Manifest& manifest, BatchOptions options);

  const std::vector<RowResult>& rows() const { return rows_; }

  /// How many rows `render` would render.
  size_t due() const { return due_.size(); }

  /// Who would render them. Throws if no device can.
  Crew crew() const;

  void render(const Crew& crew, const Staging& staging, const BatchWatcher& watcher);

 private:
  void compareWithFolder(RowResult& row) const;
  bool driverChangedSince(const Record& record) const;

  const Manifest& manifest_;
  BatchOptions options_;
  std::vector<gl::Device> devices_;
  std::exception_ptr noDevice_;
  std::vector<RowResult> rows_;
  std::vector<size_t> due_;  ///< Indices of `rows_`
};

}  // namespace depthline
