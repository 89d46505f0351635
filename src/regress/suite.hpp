#pragma once

#include <map>

#include "core/error.hpp"
#include "regress/verdict.hpp"
#include "scene/scene.hpp"

namespace depthline {

class Assets;
class Renderer;

struct SuiteRequest {
  Path folder;               ///< Or one NAME.test.json, and then no reference is stale
  std::string filter = "*";  ///< A glob for a test's name, with or without its folders and .test.json
  bool update = false;
  std::vector<Override> overrides;  ///< For every scene
  Path report;                      ///< The folder that the images of failures go under
};

/// Every NAME.test.json under a folder, with its references NAME.0042.png and so on.
class Suite {
 public:
  /// Finding no scene is an InputError.
  explicit Suite(SuiteRequest request);

  size_t sceneCount() const { return scenes_.size(); }

  /// Runs once. There is a result for each frame, each scene that is at fault, and each stale reference.
  std::vector<Result> run(Renderer& renderer, const Listener& listener, const Notify& notify);

 private:
  bool selects(const std::string& name) const;
  void runScene(const std::string& name, Renderer& renderer, Assets& assets, Verdicts& verdicts, const Notify& notify);
  Result check(const std::string& name, const Specimen& actual, const Tolerance& tolerance) const;

  SuiteRequest request_;
  std::vector<std::string> scenes_;
  std::map<std::string, std::string> unclaimed_;  ///< References that no frame has asked for, with their tests' names
};

}  // namespace depthline
