#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace depthline {

using Path = std::filesystem::path;

/// The bytes of a file. Throws an InputError that names it.
std::string readFile(const Path& path);

/// The extension in lower case, with its dot.
std::string extensionOf(const Path& path);

/// A file that appears under its name only at `commit`. Until then an older file stays as it was, and destruction
/// leaves nothing behind. Missing folders are made. Failures throw MachineError.
class AtomicFile {
 public:
  explicit AtomicFile(Path target);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  /// Where the bytes are until `commit`, for a library that opens files by itself.
  const Path& temporaryPath() const { return temporary_; }
  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  Path target_;
  Path temporary_;
  int descriptor_ = -1;
};

/// Writes a whole file through an AtomicFile.
void writeFile(const Path& path, std::string_view bytes);

}  // namespace depthline
