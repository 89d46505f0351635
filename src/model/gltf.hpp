#pragma once

// The parts of the glTF reader. All of them throw InputError.

#include <tiny_gltf.h>

#include <cstring>
#include <map>
#include <optional>

#include "core/error.hpp"
#include "model/load.hpp"
#include "model/model.hpp"

namespace depthline::gltf {

/// Where a primitive's index accessor is kept, because tinygltf refuses one that has no buffer view.
constexpr const char* indicesAttribute = "_INDICES";

/// Where the URIs of a file may lead.
struct Origin {
  std::optional<Path> folder;
  LoadOptions options;

  Path locate(const std::string& uri) const;
  std::string read(const std::string& uri) const;
};

struct ImageSource {
  std::string uri;
  int view = -1;
};

/// A parsed file and its bytes. Nothing in `file` has been checked against anything else in it.
struct Document {
  tinygltf::Model file;  ///< Without buffers and images
  Origin origin;
  std::vector<std::string> buffers;  ///< Empty for a meshopt fallback with no data
  std::vector<ImageSource> images;
  std::map<int, std::string> decodedViews;
  size_t spent = 0;

  /// Counts bytes that are about to be unpacked against the limit for one file.
  void spend(size_t count, size_t bytesEach);
};

Document parseDocument(std::string_view bytes, Origin origin);

/// Its errors name the file.
Document openDocument(const Path& path, const LoadOptions& options);

std::vector<Path> referencesOf(const Path& path, const LoadOptions& options);

/// The bytes of a buffer view, decompressed.
std::string_view readView(Document& document, int index);

/// The finite numbers of an accessor whose elements must have `width` components.
std::vector<float> readFloats(Document& document, int index, int width);
std::vector<uint32_t> readIndices(Document& document, int index);

/// A primitive's triangles and attributes, out of KHR_draco_mesh_compression.
struct Unpacked {
  std::vector<uint32_t> indices;
  std::map<std::string, std::vector<float>> attributes;
};
Unpacked decodeDraco(Document& document, const tinygltf::Primitive& primitive, const tinygltf::Value& extension);

/// A material, and how to find its texture coordinates.
struct Finish {
  Material material;
  int uvSet = 0;
  mat3 uvTransform{1};
};
std::vector<Finish> readFinishes(Document& document);

Mesh readMesh(Document& document, const tinygltf::Mesh& source, const std::vector<Finish>& finishes);

/// `model` must have its nodes and meshes.
Animation readAnimation(Document& document, const tinygltf::Animation& source, const Model& model);

/// Adds VRM's expressions and bones, and turns a VRM 0 model to face +Z.
void readVrm(Document& document, Model& model);

/// The nodes of an object whose members are each {"node": index}.
std::map<std::string, int> readNamedNodes(const tinygltf::Value& object, const Model& model);

/// Everything but the name of the source.
Model readModel(Document& document);

/// A member of an object or of an element's extensions. A missing one is null, and has no members itself.
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key);
const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, const std::string& key);

/// These take a value of any other type as missing.
const tinygltf::Value::Array& elements(const tinygltf::Value& array);
std::string textOf(const tinygltf::Value& value);
int indexOf(const tinygltf::Value& value);
float numberOr(const tinygltf::Value& value, float otherwise);

/// Elements of the file that another refers to by index.
template <class Item>
const Item& itemAt(const std::vector<Item>& items, int64_t index, std::string_view kind) {
  if (index < 0 || index >= std::ssize(items)) {
    throw InputError("there is no {} {}: the count is {}", kind, index, items.size());
  }
  return items[index];
}

/// Reads each item, and names the one that fails.
template <class Item, class Read>
auto readEach(const std::vector<Item>& items, std::string_view kind, const Read& read) {
  std::vector<decltype(read(items[0]))> results;
  results.reserve(items.size());
  for (const Item& item : items) {
    results.push_back(withContext(fmt::format("{} {}", kind, results.size()), [&] { return read(item); }));
  }
  return results;
}

/// The floats in a number, a vector or a matrix.
template <class Vector>
constexpr size_t widthOf = sizeof(Vector) / 4;

template <class Vector>
std::vector<Vector> grouped(const std::vector<float>& numbers) {
  std::vector<Vector> vectors(numbers.size() / widthOf<Vector>);
  if (!vectors.empty())
    std::memcpy(static_cast<void*>(vectors.data()), numbers.data(), vectors.size() * sizeof(Vector));
  return vectors;
}

template <class Vector>
std::vector<Vector> readVectors(Document& document, int index) {
  return grouped<Vector>(readFloats(document, index, widthOf<Vector>));
}

/// glTF's x, y, z, w.
inline quat toQuat(vec4 value) { return {value.w, value.x, value.y, value.z}; }

}  // namespace depthline::gltf
