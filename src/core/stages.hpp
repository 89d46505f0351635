#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace depthline {

/// Shares one thread's time among named stages.
class Stages {
 public:
  struct Total {
    std::string name;
    double seconds = 0;
  };

  explicit Stages(std::string_view first) : totals_{{std::string(first)}} {}

  /// Ends the present stage, and returns its name.
  std::string enter(std::string_view name);

  /// In the order in which they were first entered.
  const std::vector<Total>& totals() const { return totals_; }

 private:
  std::vector<Total> totals_;
  size_t present_ = 0;
  std::chrono::steady_clock::time_point entered_ = std::chrono::steady_clock::now();
};

}  // namespace depthline
