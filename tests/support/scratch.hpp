#pragma once

#include "core/files.hpp"

namespace depthline {

/// An empty folder that lasts as long as this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& path() const { return path_; }
  Path operator/(const Path& name) const { return path_ / name; }

  /// Writes a file in the folder and returns its path.
  Path write(const Path& name, std::string_view bytes) const;

 private:
  Path path_;
};

}  // namespace depthline
