#include "support/scratch.hpp"

#include <cstdlib>

#include "core/error.hpp"

namespace depthline {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "depthline-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw MachineError("cannot make {}", pattern);
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(const Path& name, std::string_view bytes) const {
  writeFile(path_ / name, bytes);
  return path_ / name;
}

}  // namespace depthline
