#pragma once

#include <cstdint>

#include "core/files.hpp"

namespace depthline {

/// In bytes. What is missing, or is a folder, a pipe or a device, is an InputError that gives the cause but not the
/// name.
uintmax_t regularFileSize(const Path& path);

/// `readFile`, with a lower limit than its own.
std::string readFile(const Path& path, size_t mostMebibytes);

}  // namespace depthline
