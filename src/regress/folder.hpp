#pragma once

#include <set>
#include <string>

#include "core/files.hpp"

namespace depthline {

/// The paths from `folder` of everything in it but folders, at any depth. The images of a report in `report` are left
/// out, and links to folders are not followed. Throws InputError.
std::set<std::string> filesUnder(const Path& folder, const Path& report);

}  // namespace depthline
