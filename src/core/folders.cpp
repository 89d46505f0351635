#include "core/folders.hpp"

#include <random>

#include "core/error.hpp"

namespace depthline {

void makeFolder(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw MachineError("cannot make the folder {}: {}", folder.string(), error.message());
}

std::string uniqueName() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace depthline
