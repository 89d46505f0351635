#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace depthline {

/// Runs `work` in a forked child whose stderr is discarded, and returns its result. Its errors are thrown here, and a
/// crash is a MachineError that names `what`. This process may have threads, if `work` takes no lock that they hold.
std::string runForked(std::string_view what, const std::function<std::string()>& work);

}  // namespace depthline
