#pragma once

#include <functional>

#include "cli/commands.hpp"

namespace depthline {

/// Calls `render` whenever the scene or a file that it leads to has changed, until an interrupt. Mistakes are reported
/// and waited out. `render` calls its second argument often, which throws if the work is already out of date.
void watch(const SceneFlags& flags, Console& console,
           const std::function<void(const Scene&, const std::function<void()>&)>& render);

}  // namespace depthline
