#pragma once

#include <list>
#include <optional>

#include "core/math.hpp"
#include "jobs/digest.hpp"
#include "model/load.hpp"
#include "speech/recogniser.hpp"

namespace depthline {

class Typesetter;

/// What is costly to load and the same for many scenes. Each thing is loaded when it is first asked for, and what is
/// handed out may outlive this. It, and the films made with it, belong to one thread.
class Assets {
 public:
  /// The few that were used last are kept, and read again if their file has changed.
  std::shared_ptr<const Model> model(const Path& path, const LoadOptions& options);
  std::shared_ptr<const Model> builtInHead();

  Recogniser recogniser();
  Digests& digests() { return digests_; }

  /// It holds the fonts. That of the latest size is kept.
  std::shared_ptr<Typesetter> typesetter(ivec2 frame);

 private:
  struct ModelFile {
    Path path;
    std::filesystem::file_time_type written;
    bool allowOutsideFiles;

    bool operator==(const ModelFile&) const = default;
  };
  using KeptModel = std::pair<ModelFile, std::shared_ptr<const Model>>;

  std::list<KeptModel> models_;  ///< The latest first
  std::shared_ptr<const Model> head_;
  std::optional<Recogniser> recogniser_;
  Digests digests_;
  std::shared_ptr<Typesetter> typesetter_;
  ivec2 typesetterFrame_{0};
};

}  // namespace depthline
