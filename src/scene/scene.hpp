#pragma once

#include <optional>

#include "core/files.hpp"
#include "scene/setting.hpp"

namespace depthline {

/// One key set from outside the scene's file.
struct Override {
  std::string key;     ///< Dotted, as in post.0.strength
  std::string value;   ///< As it stands if the key takes text or a path; otherwise JSON, or a bare word
  std::string origin;  ///< What errors blame, such as "--size"
  Path folder;         ///< Where a relative path in the value starts; by default the working folder
};

struct Scene {
  Setting settings;         ///< The keys of sceneTable()
  std::vector<Path> files;  ///< The scene's own file, then those that it extends

  const Setting& operator[](const char* key) const { return settings[key]; }

  /// `files`, and every file that a key names to be read.
  std::vector<Path> inputs() const;

  /// All settings, as a scene file that gives the same result from any folder.
  std::string json() const;
};

/// Reads a scene file with all that it extends, and applies the overrides in order. No file means every default.
Scene loadScene(const std::optional<Path>& file, const std::vector<Override>& overrides = {});

/// A scene that is read once and then varied cheaply.
class BaseScene {
 public:
  explicit BaseScene(const std::optional<Path>& file, const std::vector<Override>& overrides = {});

  const Scene& scene() const;

  /// What `loadScene` would give with these overrides after the base's own.
  Scene with(const std::vector<Override>& overrides) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace depthline
