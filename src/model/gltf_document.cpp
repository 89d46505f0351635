#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/json_reason.hpp"
#include "core/regular_file.hpp"
#include "core/text.hpp"
#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

using nlohmann::json;

constexpr size_t mostBytes = size_t{2} << 30;
constexpr size_t mostJsonBytes = size_t{512} << 20;
constexpr int mostNesting = 64;

struct Chunks {
  std::string_view text;
  std::string_view binary;
};

Chunks splitChunks(std::string_view bytes) {
  if (!bytes.starts_with("glTF")) return {bytes, {}};
  const auto wordAt = [&](size_t offset) {
    uint32_t word = 0;
    if (offset + sizeof word > bytes.size()) throw InputError("the GLB is cut off after {} bytes", bytes.size());
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
  };
  if (wordAt(4) != 2) throw InputError("this is GLB version {}; export it as glTF 2.0", wordAt(4));
  const size_t length = wordAt(8);
  if (length > bytes.size()) throw InputError("the GLB is cut off after {} of {} bytes", bytes.size(), length);
  Chunks chunks;
  for (size_t offset = 12; offset + 8 <= length; offset += size_t{8} + wordAt(offset)) {
    if (wordAt(offset) > length - offset - 8) throw InputError("the chunk at byte {} runs past the end", offset);
    const std::string_view type = bytes.substr(offset + 4, 4);
    if (type == "JSON") chunks.text = bytes.substr(offset + 8, wordAt(offset));
    if (type.starts_with("BIN")) chunks.binary = bytes.substr(offset + 8, wordAt(offset));
  }
  return chunks;
}

/// tinygltf takes a value of the wrong type as missing, which would give a wrong model and no error.
void checkType(const std::string& key, const json& value) {
  static const std::set<std::string> wholeNumbers{
      "bufferView", "byteLength", "byteOffset", "byteStride", "count",  "material",           "mesh", "mode", "node",
      "scene",      "skin",       "sampler",    "index",      "source", "inverseBindMatrices"};
  static const std::set<std::string> numberLists{"matrix", "rotation", "scale", "translation", "weights"};
  const auto isWhole = [](const json& item) { return item.is_number_integer() && item >= 0 && item <= INT32_MAX; };
  const auto isFinite = [](const json& item) { return item.is_number() && std::abs(item.get<double>()) < 1e38; };
  const auto all = [&](auto test) { return value.is_structured() && std::all_of(value.begin(), value.end(), test); };
  const auto require = [&](bool holds, std::string_view wanted) {
    if (!holds) throw InputError("\"{}\" is {:.60}, but must be {}", key, value.dump(-1, ' ', true), wanted);
  };
  if (wholeNumbers.contains(key) || key == "POSITION") require(isWhole(value), "a whole number from 0");
  if (key == "children" || key == "joints") require(value.is_array() && all(isWhole), "a list of node indices");
  if (key == "attributes") require(value.is_object() && all(isWhole), "an object of accessor indices");
  if (numberLists.contains(key) && !value.is_number()) require(value.is_array() && all(isFinite), "finite numbers");
}

/// Limits nesting, reads 3.0 as 3, and checks types outside extras and extensions.
void tidy(json& value, int depth, bool standard) {
  if (depth > mostNesting) throw InputError("the JSON nests more than {} deep", mostNesting);
  if (value.is_number_float()) {
    const double number = value;
    if (std::abs(number) <= INT32_MAX && number == std::floor(number)) {
      value = number < 0 ? json(static_cast<int64_t>(number)) : json(static_cast<uint64_t>(number));
    }
  }
  if (!value.is_structured()) return;
  for (auto item = value.begin(); item != value.end(); ++item) {
    const bool open = value.is_object() && (item.key() == "extras" || item.key() == "extensions");
    tidy(*item, depth + 1, standard && !open);
    if (standard && value.is_object()) checkType(item.key(), *item);
  }
}

void checkSupport(const json& root) {
  const std::string version = root.is_object() ? root.value("/asset/version"_json_pointer, "") : "";
  if (!version.starts_with("2.")) throw InputError("asset.version is \"{}\"; only glTF 2 can be read", version);
  // By prefix: those that are read, and those that change only shading or metadata.
  constexpr std::string_view harmless[] = {"KHR_draco_mesh_compression",
                                           "EXT_meshopt_compression",
                                           "KHR_meshopt_compression",
                                           "KHR_mesh_quantization",
                                           "EXT_mesh_gpu_instancing",
                                           "KHR_animation_pointer",
                                           "KHR_materials_",
                                           "KHR_texture_",
                                           "EXT_texture_",
                                           "MSFT_texture_",
                                           "KHR_lights_",
                                           "EXT_lights_",
                                           "KHR_techniques_webgl",
                                           "KHR_xmp",
                                           "VRM"};
  for (const std::string name : root.value("extensionsRequired", json::array())) {
    if (std::ranges::none_of(harmless, [&](std::string_view prefix) { return name.starts_with(prefix); })) {
      throw InputError("it requires the extension {}, which is not supported; export it without", name);
    }
  }
}

std::string readBuffer(Document& document, const json& buffer, std::string_view binary) {
  const size_t length = buffer.at("byteLength");
  const auto isFallback = [&](const char* extension) {
    return buffer.value(json::json_pointer(fmt::format("/extensions/{}/fallback", extension)), false);
  };
  if (isFallback("EXT_meshopt_compression") || isFallback("KHR_meshopt_compression")) return {};
  if (!buffer.contains("uri") && binary.empty()) return {};  // A fallback need not say so; any other use of it fails
  std::string bytes = buffer.contains("uri") ? document.origin.read(buffer["uri"]) : std::string(binary);
  document.spend(bytes.size(), 1);
  if (bytes.size() < length) throw InputError("it has {} bytes, but its byteLength is {}", bytes.size(), length);
  return bytes;
}

/// Removes the array `key` from `root`.
json take(json& root, const char* key) {
  json items = root[key].is_null() ? json::array() : std::move(root[key]);
  root.erase(key);
  return items;
}

/// Gives a KHR_animation_pointer channel its ordinary target, or one with a path that nothing reads.
void resolvePointer(json& target) {
  if (target.contains("node")) return;
  const std::string pointer = target.value("/extensions/KHR_animation_pointer/pointer"_json_pointer, "");
  const auto steps = split(pointer, '/');
  const auto node = steps.size() > 3 && steps[1] == "nodes" ? parseNumber<int>(steps[2]) : std::nullopt;
  target = {{"node", node.value_or(0)}, {"path", node ? pointer.substr(steps[3].data() - pointer.data()) : "none"}};
}

/// Rewrites what is valid glTF but that tinygltf would refuse or drop.
void adapt(json& root) {
  for (json& mesh : root["meshes"]) {
    for (json& primitive : mesh.at("primitives")) {
      json& attributes = primitive.at("attributes");
      if (!primitive.contains("indices")) continue;
      attributes[indicesAttribute] = primitive["indices"];
      checkType("attributes", attributes);
      primitive.erase("indices");
    }
  }
  for (json& animation : root["animations"]) {
    for (json& channel : animation["channels"]) {
      resolvePointer(channel.at("target"));
      if (!channel.contains("sampler") || !channel["target"]["path"].is_string()) {
        throw InputError("an animation channel needs a sampler and a target path");
      }
    }
  }
}

std::string readLimited(const Path& path) { return readFile(path, mostBytes >> 20); }

std::string percentDecoded(std::string_view uri) {
  std::string text;
  for (size_t at = 0; at < uri.size(); ++at) {
    uint8_t code = 0;
    const char* digits = uri.data() + at + 1;
    const bool escape =
        uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    text += escape ? static_cast<char>(code) : uri[at];
    if (escape) at += 2;
  }
  return text;
}

std::string readDataUri(const std::string& uri) {
  const size_t start = uri.find(";base64,");
  std::vector<unsigned char> bytes;
  std::string type;
  // tinygltf knows few media types, and the type does not matter here.
  if (start == std::string::npos ||
      !tinygltf::DecodeDataURI(&bytes, type, "data:application/octet-stream" + uri.substr(start), 0, false)) {
    throw InputError("the data URI does not hold base64");
  }
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Path Origin::locate(const std::string& uri) const {
  namespace fs = std::filesystem;
  if (!folder || uri.find("://") != std::string::npos) throw InputError("{} is not a local file beside the model", uri);
  std::error_code error;
  const Path base = fs::weakly_canonical(*folder, error);
  const Path decoded = base / percentDecoded(uri);
  // Some exporters write names as they are, percent signs and all.
  const bool raw = !fs::exists(decoded, error) && fs::exists(base / uri, error);
  Path path = fs::weakly_canonical(raw ? base / uri : decoded, error);
  if (error || path.native().find('\0') != std::string::npos) throw InputError("cannot find the file {:.200}", uri);
  if (!options.allowOutsideFiles &&
      std::mismatch(base.begin(), base.end(), path.begin(), path.end()).first != base.end()) {
    throw InputError("{} is outside the model's folder; move it there, or allow outside files", uri);
  }
  return path;
}

std::string Origin::read(const std::string& uri) const {
  return uri.starts_with("data:") ? readDataUri(uri) : readLimited(locate(uri));
}

void Document::spend(size_t count, size_t bytesEach) {
  if (bytesEach > 0 && count > (mostBytes - spent) / bytesEach) {
    throw InputError("with these {} items it unpacks to more than the limit of {} MiB", count, mostBytes >> 20);
  }
  spent += count * bytesEach;
}

Document parseDocument(std::string_view bytes, Origin origin) try {
  Document document{.origin = std::move(origin)};
  const Chunks chunks = splitChunks(bytes);
  if (chunks.text.size() > mostJsonBytes) throw InputError("its JSON is over the limit of {} MiB", mostJsonBytes >> 20);
  if (chunks.text.starts_with("version https://git-lfs")) throw InputError("this is a Git LFS pointer, not the model");
  json root = json::parse(chunks.text);
  tidy(root, 0, true);
  checkSupport(root);
  for (const json& buffer : take(root, "buffers")) {
    const size_t index = document.buffers.size();
    document.buffers.push_back(withContext(fmt::format("buffer {}", index), [&] {
      return readBuffer(document, buffer, index == 0 ? chunks.binary : std::string_view());
    }));
  }
  for (const json& image : take(root, "images")) {
    document.images.push_back({image.value("uri", ""), image.value("bufferView", -1)});
  }
  root.erase("cameras");
  adapt(root);

  const std::string text = root.dump();
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&document.file, &error, &warning, text.data(), text.size(), "")) {
    throw InputError("not valid glTF: {}", trimmed(error));
  }
  return document;
} catch (const json::exception& error) {
  const std::string_view reason = jsonReason(error);
  throw InputError("not valid glTF, GLB or VRM: {}", reason.substr(0, reason.find("; last read")));
}

Document openDocument(const Path& path, const LoadOptions& options) {
  const std::string bytes = readLimited(path);
  return withContext(path.string(), [&] {
    return parseDocument(bytes, {std::filesystem::absolute(path).parent_path(), options});
  });
}

std::vector<Path> referencesOf(const Path& path, const LoadOptions& options) {
  const Origin origin{std::filesystem::absolute(path).parent_path(), options};
  json root = json::parse(splitChunks(readLimited(path)).text, nullptr, false);
  std::vector<Path> paths;
  if (!root.is_object()) return paths;
  for (const char* key : {"buffers", "images"}) {
    for (const json& item : take(root, key)) {
      const std::string uri = item.contains("uri") && item["uri"].is_string() ? item.value("uri", "") : "";
      try {
        if (!uri.empty() && !uri.starts_with("data:")) paths.push_back(origin.locate(uri));
      } catch (const InputError&) {
        continue;  // Loading does not read it either
      }
    }
  }
  return paths;
}

}  // namespace depthline::gltf
