#pragma once

#include <map>

#include "scene/scene.hpp"

namespace depthline {

/// 32 hexadecimal digits, the same on any machine.
std::string digestOf(std::string_view bytes);

/// Tells scenes apart by content, wherever their files lie. A file is read again only if its size or time changes.
class Digests {
 public:
  /// Covers the settings, the content of every file that they lead to, the program's version and what it embeds.
  /// It leaves out what the machine supplies: the driver, libraries, voices, and fonts chosen by name.
  /// A file that cannot be read is an InputError.
  std::string ofScene(const Scene& scene);

  const std::string& ofFile(const Path& path) { return entryOf(path).digest; }

 private:
  struct Entry {
    std::pair<std::filesystem::file_time_type, uintmax_t> timeAndSize;
    std::string digest;
    std::map<bool, std::vector<Path>> references;  ///< A glTF's, by whether they may leave its folder
  };

  Entry& entryOf(const Path& path);
  std::string ofInput(const Path& path);
  std::string ofReferences(const Path& model, bool allowOutsideFiles);
  void replacePaths(Setting& setting, const std::string& key, bool allowOutsideFiles);

  std::map<Path, Entry> files_;
  std::string program_;
};

}  // namespace depthline
