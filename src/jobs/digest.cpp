#include "jobs/digest.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"
#include "head/head.hpp"
#include "media/frame_pattern.hpp"
#include "model/load.hpp"
#include "scene/model_table.hpp"

namespace depthline {
namespace {

std::string hexOf(XXH128_hash_t hash) { return fmt::format("{:016x}{:016x}", hash.high64, hash.low64); }

std::string digestOfContent(const Path& path) {
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);
  std::ifstream file(path, std::ios::binary);
  std::string piece(size_t{1} << 16, '\0');
  while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    XXH3_128bits_update(&state, piece.data(), file.gcount());
  }
  if (!file.eof()) throw InputError("cannot read {}: {}", path.string(), std::strerror(errno));
  return hexOf(XXH3_128bits_digest(&state));
}

std::string digestOfProgram() {
  std::string all = DEPTHLINE_VERSION + digestOf(builtInHeadGlb());
  for (const Resource& row : allResources()) (all += row.name) += digestOf({row.begin, row.end});
  return digestOf(all);
}

}  // namespace

std::string digestOf(std::string_view bytes) { return hexOf(XXH3_128bits(bytes.data(), bytes.size())); }

std::string Digests::ofScene(const Scene& scene) {
  if (program_.empty()) program_ = digestOfProgram();
  Scene portable{scene.settings};
  const bool allowOutsideFiles =
      std::ranges::any_of(modelsOf(scene), [](const Setting& model) { return model["outside_files"].flag(); });
  for (Setting& item : portable.settings.items) replacePaths(item, item.key, allowOutsideFiles);
  return digestOf(program_ + portable.json());
}

void Digests::replacePaths(Setting& setting, const std::string& key, bool allowOutsideFiles) {
  if (key == "$schema" || key == "extends") setting = {.key = key};
  for (Setting& item : setting.items) replacePaths(item, key + "." + item.key, allowOutsideFiles);
  if (!setting.is(Kind::File)) return;
  const Path path = setting.text;
  // The one path that is written to.
  setting.text = key == "captions.srt" ? path.filename().string() : ofInput(path) + extensionOf(path);
  if (key.starts_with("model.")) setting.text += ofReferences(path, allowOutsideFiles);
}

std::string Digests::ofInput(const Path& path) {
  std::error_code absent;
  const auto pattern = std::filesystem::exists(path, absent) ? std::nullopt : findFramePattern(path);
  if (!pattern) return ofFile(path);
  std::string all;
  for (const auto& [number, frame] : pattern->existing()) all += fmt::format("{}:{}", number, ofFile(frame));
  return digestOf(all);
}

std::string Digests::ofReferences(const Path& model, bool allowOutsideFiles) {
  auto& references = entryOf(model).references;
  if (!references.contains(allowOutsideFiles)) references[allowOutsideFiles] = filesUsedBy(model, {allowOutsideFiles});
  std::string all;
  for (const Path& path : std::vector(references[allowOutsideFiles])) {
    // A model may do without an image.
    std::error_code absent;
    all += std::filesystem::is_regular_file(path, absent) ? ofFile(path) : "absent";
  }
  return all;
}

Digests::Entry& Digests::entryOf(const Path& path) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw InputError("cannot read {}: {}", path.string(), error.message());
  const std::pair timeAndSize{std::filesystem::last_write_time(path, error), size};
  Entry& entry = files_[path];
  if (entry.digest.empty() || entry.timeAndSize != timeAndSize) entry = {timeAndSize, digestOfContent(path)};
  return entry;
}

}  // namespace depthline
