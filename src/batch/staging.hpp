#pragma once

#include "core/files.hpp"

namespace depthline {

/// Where one run keeps unfinished files, inside the output folder so that they can be renamed into place. The run
/// holds a lock on it, which ends with its processes however they end.
class Staging {
 public:
  /// Clears what dead runs left, and nothing of those that are still going.
  explicit Staging(Path outputFolder);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  const Path& path() const { return path_; }

  /// Moves a finished file to `name` in the output folder.
  void publish(const Path& file, const Path& name) const;

  /// Writes `name` in the output folder, whole or not at all.
  void write(const Path& name, std::string_view bytes) const;

 private:
  Path folder_;
  Path path_;
  int lock_ = -1;
};

}  // namespace depthline
