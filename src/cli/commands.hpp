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
  std::vector<std::string> assignments;

  Scene load() const;
};

struct RenderFlags {
  SceneFlags scene;
  std::string output;
  std::optional<std::string> frames;
  std::optional<std::string> time;
  std::string device = "auto";
};

void renderCommand(const RenderFlags& flags, Console& console);
void inspectCommand(const SceneFlags& flags, Console& console);
void devicesCommand(const Console& console);

}  // namespace depthline
