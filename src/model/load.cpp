#include "model/load.hpp"

#include "model/gltf.hpp"

namespace depthline {
namespace {

std::shared_ptr<const Model> modelOf(gltf::Document document, const std::string& source) {
  Model model = withContext(source, [&] { return gltf::readModel(document); });
  model.source = source;
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace

std::shared_ptr<const Model> loadModel(const Path& path, const LoadOptions& options) {
  return modelOf(gltf::openDocument(path, options), path.string());
}

std::vector<Path> filesUsedBy(const Path& path, const LoadOptions& options) {
  return withContext(path.string(), [&] { return gltf::referencesOf(path, options); });
}

std::shared_ptr<const Model> loadModelFromBytes(std::string_view bytes, const std::string& source) {
  return modelOf(withContext(source, [&] { return gltf::parseDocument(bytes, {}); }), source);
}

}  // namespace depthline
