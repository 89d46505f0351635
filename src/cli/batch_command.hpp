#pragma once

#include "cli/commands.hpp"

namespace depthline {

struct BatchFlags {
  std::string manifest;
  std::string output;
  SceneFlags scene;
  std::vector<std::string> columns;
  std::string name = "{id}.mp4";
  std::vector<std::string> only;
  std::optional<std::string> jobs;
  std::optional<std::string> timeout;
  std::optional<std::string> shard;
  std::optional<std::string> junit;
  std::string device = "auto";
  bool force = false;
  bool dryRun = false;
};

/// Returns the exit status: 1 if any row failed.
int batchCommand(const BatchFlags& flags, Console& console);

}  // namespace depthline
