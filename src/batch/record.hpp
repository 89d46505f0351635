#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/files.hpp"

namespace depthline {

/// How one output was made. Its paths start from the output folder, so it holds wherever that moves.
struct Record {
  std::string inputs;                        ///< The digest of all that went in
  std::map<std::string, std::string> files;  ///< All that came out, each with the digest of its content
  std::string poster;                        ///< The one of `files` that shows it
  std::string renderer;
  std::string driver;
  int width = 0;
  int height = 0;
  int64_t frames = 0;
  double duration = 0;
  std::vector<std::string> notices;
};

/// Where the record of the output `name` lies in the output folder. Each has a file, so shards share none.
Path recordPathOf(const Path& name);

std::string textOf(const Record& record);

/// None if the text is damaged.
std::optional<Record> parseRecord(std::string_view text);

}  // namespace depthline
