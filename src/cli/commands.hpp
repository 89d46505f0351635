#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// A scene as the command line gives it.
struct SceneFlags {
  std::optional<std::string> file;
  std::optional<std::string> size;
  std::optional<std::string> fps;
  std::optional<std::string> model;
  std::vector<std::string> clips;
  std::optional<std::string> audio;
  std::optional<std::string> transcript;
  std::optional<std::string> say;
  std::vector<std::string> assignments;

  /// The flags apply after `changes`.
  Scene load(std::vector<Override> changes = {}) const;
  std::vector<Override> overrides(std::vector<Override> changes = {}) const;
};

struct RenderFlags {
  SceneFlags scene;
  std::string output;
  std::optional<std::string> frames;
  std::optional<std::string> time;
  std::optional<std::string> shard;
  bool resume = false;
  std::string device = "auto";
  bool stats = false;
  bool watch = false;
};

struct JoinFlags {
  std::vector<std::string> parts;
  std::string output;
};

struct LipSyncFlags {
  SceneFlags scene;
  std::string output;
  std::optional<std::string> seed;
};

struct Shard;

/// Reads the K/N of --shard.
Shard parseShard(const std::string& words);

void renderCommand(const RenderFlags& flags, Console& console);
void joinCommand(const JoinFlags& flags, Console& console);
void lipSyncCommand(const LipSyncFlags& flags, Console& console);
void inspectCommand(const SceneFlags& flags, Console& console);
void schemaCommand(bool markdown, const Console& console);
void devicesCommand(const Console& console);

}  // namespace depthline
