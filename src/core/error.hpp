#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace depthline {

/// Bad usage or input: the user can mend it. A broken contract asserts instead.
struct InputError : std::runtime_error {
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The machine failed us: no EGL driver, a full disk.
struct MachineError : std::runtime_error {
  template <class... Args>
  explicit MachineError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Receives what the user should know although the work goes on.
using Notify = std::function<void(const std::string&)>;

/// Runs `work`, and puts "context: " before the message of any InputError.
template <class Work>
decltype(auto) withContext(std::string_view context, Work&& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError("{}: {}", context, error.what());
  }
}

/// "a, b, c", or "none". A list longer than `most` ends with a count of the rest.
std::string listed(const std::vector<std::string>& names, size_t most = 80);

/// The candidate that takes the fewest edits to reach from `word`, ignoring case. Empty if there are none.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace depthline
