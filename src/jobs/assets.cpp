#include "jobs/assets.hpp"

#include <algorithm>

#include "captions/typesetter.hpp"
#include "head/head.hpp"

namespace depthline {

std::shared_ptr<const Model> Assets::model(const Path& path, const LoadOptions& options) {
  constexpr size_t mostKept = 4;
  std::error_code absent;
  const ModelFile file{path, std::filesystem::last_write_time(path, absent), options.allowOutsideFiles};
  if (const auto kept = std::ranges::find(models_, file, &KeptModel::first); kept != models_.end()) {
    models_.splice(models_.begin(), models_, kept);
  } else {
    models_.emplace_front(file, loadModel(path, options));
    if (models_.size() > mostKept) models_.pop_back();
  }
  return models_.front().second;
}

std::shared_ptr<const Model> Assets::builtInHead() {
  if (!head_) head_ = loadModelFromBytes(builtInHeadGlb(), "the built-in head");
  return head_;
}

Recogniser Assets::recogniser() {
  if (!recogniser_) recogniser_.emplace();
  return *recogniser_;
}

std::shared_ptr<Typesetter> Assets::typesetter(ivec2 frame) {
  if (!typesetter_ || frame != typesetterFrame_) {
    typesetter_ = std::make_shared<Typesetter>(frame);
    typesetterFrame_ = frame;
  }
  return typesetter_;
}

}  // namespace depthline
