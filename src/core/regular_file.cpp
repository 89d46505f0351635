#include "core/regular_file.hpp"

#include <cstring>
#include <fstream>

#include "core/error.hpp"

namespace depthline {

uintmax_t regularFileSize(const Path& path) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error == std::errc::not_supported) throw InputError("it is a pipe or a device; save it to a file first");
  if (error) throw InputError("{}", error.message());
  return size;
}

std::string readFile(const Path& path, size_t mostMebibytes) {
  return withContext("cannot read " + path.string(), [&] {
    const uintmax_t size = regularFileSize(path);
    if (size > mostMebibytes << 20) throw InputError("it is over the limit of {} MiB", mostMebibytes);
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
      throw InputError("{}", std::strerror(errno));
    }
    return bytes;
  });
}

}  // namespace depthline
