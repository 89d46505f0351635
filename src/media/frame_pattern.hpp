#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "core/files.hpp"

namespace depthline {

/// The names of a numbered sequence of files.
struct FramePattern {
  std::string before;
  int digits = 1;  ///< The least, made up with zeros
  std::string after;

  Path pathOf(int64_t frame) const;

  /// The files that exist, by number.
  std::map<int64_t, Path> existing() const;
};

/// Finds `%04d`, `%4d` or `%d` in the name of the file, not of its folders. The last two count only when no letter
/// follows, so `100%done.png` and `my%20dog.png` are just names. Two numbers are an InputError.
std::optional<FramePattern> findFramePattern(const Path& path);

}  // namespace depthline
