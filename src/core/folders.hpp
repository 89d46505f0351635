#pragma once

#include "core/files.hpp"

namespace depthline {

/// With any missing parents. Throws a MachineError.
void makeFolder(const Path& folder);

/// A name that no other process picks. It is random, because machines that share a folder may share process numbers.
std::string uniqueName();

}  // namespace depthline
