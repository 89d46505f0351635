#pragma once

#include "core/files.hpp"

namespace depthline {

/// The cores that this process may run on, or fewer if its control group or one above has a quota, as a container's
/// has. `root` is the folder that holds proc and sys.
int usableCores(const Path& root = "/");

}  // namespace depthline
