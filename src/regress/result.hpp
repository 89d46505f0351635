#pragma once

#include <chrono>

#include "core/files.hpp"
#include "regress/difference.hpp"

namespace depthline {

/// What became of one image, or of a scene that gave none.
struct Result {
  using Clock = std::chrono::steady_clock;
  enum class Status { Passed, Failed, Updated, Stale };

  /// Files of a failure, by their paths from the report's folder. Those that could not be made are empty.
  struct Evidence {
    static constexpr const char* folder = "images";

    Path reference;
    Path actual;
    Path diff;
  };

  std::string name;  ///< A relative path
  Status status = Status::Failed;
  std::string message;
  std::optional<Difference> difference;
  Evidence evidence;
  double seconds = 0;

  static const char* wordFor(Status status) {
    constexpr const char* words[] = {"passed", "failed", "updated", "stale"};
    return words[static_cast<int>(status)];
  }
};

}  // namespace depthline
