#pragma once

#include "batch/manifest.hpp"
#include "batch/result.hpp"
#include "batch/staging.hpp"
#include "jobs/assets.hpp"
#include "render/renderer.hpp"

namespace depthline {

/// What a worker keeps from row to row: its context, shaders, models, fonts and recogniser.
class RowRenderer {
 public:
  RowRenderer(std::string_view device, const Staging& staging) : staging_(staging), renderer_(device) {}

  /// Renders into the folder `desk`, then moves the files into place, and the record last.
  Record render(const Manifest& manifest, const RowResult& row, const Path& desk);

 private:
  const Staging& staging_;
  Assets assets_;
  Renderer renderer_;
};

}  // namespace depthline
