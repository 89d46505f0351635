#include "core/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>
#include <utility>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/regular_file.hpp"
#include "core/text.hpp"

namespace depthline {

std::string readFile(const Path& path) {
  constexpr size_t mostMebibytes = 512;
  return readFile(path, mostMebibytes);
}

std::string extensionOf(const Path& path) { return lowerCase(path.extension().string()); }

AtomicFile::AtomicFile(Path target) : target_(std::move(target)) {
  std::error_code error;
  if (std::filesystem::is_directory(target_, error)) throw InputError("{} is a folder, not a file", target_.string());
  // Renaming would put a file in its place.
  if (is_other(status(target_, error))) throw InputError("{} is a pipe or a device; name a file", target_.string());
  const Path folder = std::filesystem::absolute(target_).parent_path();
  makeFolder(folder);
  temporary_ = folder / (".depthline-" + uniqueName() + ".part");
  descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail();
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0) fail();
    bytes.remove_prefix(written);
  }
}

void AtomicFile::commit() {
  if (close(std::exchange(descriptor_, -1)) != 0 || rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

void AtomicFile::fail() const { throw MachineError("cannot write {}: {}", target_.string(), std::strerror(errno)); }

void writeFile(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace depthline
