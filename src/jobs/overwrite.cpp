#include "jobs/overwrite.hpp"

#include <sys/stat.h>

#include <map>

#include "core/error.hpp"
#include "media/frame_pattern.hpp"
#include "model/load.hpp"
#include "scene/film_table.hpp"
#include "scene/model_table.hpp"

namespace depthline {
namespace {

/// Files that exist, by device and inode.
using Files = std::map<std::pair<dev_t, ino_t>, Path>;

/// Where `path` leads once its missing folders are made, as in new/../old.png.
Path resolved(const Path& path) {
  std::error_code unreachable;
  return weakly_canonical(absolute(path, unreachable), unreachable);
}

void add(Files& files, const Path& path) {
  if (struct stat status{}; stat(resolved(path).c_str(), &status) == 0) files[{status.st_dev, status.st_ino}] = path;
}

void addFrames(Files& files, const Path& path) {
  if (const auto pattern = findFramePattern(resolved(path))) {
    for (const auto& [number, frame] : pattern->existing()) add(files, frame);
  }
}

void addReferences(Files& files, const Setting& file, const LoadOptions& options) {
  if (!file) return;
  for (const Path& path : filesUsedBy(file.text, options)) add(files, path);
}

Files filesReadBy(const Scene& scene) {
  Files files;
  for (const Path& path : scene.inputs()) add(files, path);
  if (const Setting& depth = scene["depth"]["path"]) {
    if (std::error_code absent; !std::filesystem::exists(depth.text, absent)) addFrames(files, depth.text);
    return files;
  }
  for (const Setting& model : modelsOf(scene)) {
    const LoadOptions options{.allowOutsideFiles = model["outside_files"].flag()};
    addReferences(files, model["path"], options);
    for (const Setting& clip : model["clip"].items) addReferences(files, clip, options);
  }
  return files;
}

void refuseShared(const Files& inputs, const Files& outputs) {
  for (const auto& [identity, path] : outputs) {
    if (inputs.contains(identity)) throw InputError("{} is an input; choose another output", path.string());
  }
}

}  // namespace

void refuseToOverwrite(const std::vector<Path>& inputs, const Path& output) {
  Files read;
  Files written;
  for (const Path& input : inputs) add(read, input);
  add(written, output);
  refuseShared(read, written);
}

void refuseToOverwrite(const Scene& scene, const Path& output) {
  Files written;
  add(written, output);
  addFrames(written, output);
  if (const Setting captions = captionsObject(scene["captions"]); captions && captions["srt"]) {
    add(written, captions["srt"].text);
  }
  if (!written.empty()) refuseShared(filesReadBy(scene), written);
}

void checkJunitName(const Path& junit, const std::vector<Path>& inputs) {
  refuseToOverwrite(inputs, junit);
  if (extensionOf(junit) != ".xml")
    throw InputError("--junit: found {}; expected a name that ends in .xml", junit.string());
}

}  // namespace depthline
