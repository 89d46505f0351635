#include "core/stages.hpp"

#include <algorithm>
#include <utility>

namespace depthline {

std::string Stages::enter(std::string_view name) {
  const auto now = std::chrono::steady_clock::now();
  totals_[present_].seconds += std::chrono::duration<double>(now - std::exchange(entered_, now)).count();
  const size_t left = std::exchange(present_, std::ranges::find(totals_, name, &Total::name) - totals_.begin());
  if (present_ == totals_.size()) totals_.push_back({std::string(name)});
  return totals_[left].name;
}

}  // namespace depthline
