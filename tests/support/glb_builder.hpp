#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/math.hpp"

namespace depthline {

/// Writes glTF files for tests. In JSON text, each $ is replaced by the next argument. Functions that add something
/// return its index. With no scene, every node is shown.
class GlbBuilder {
 public:
  using Targets = std::vector<std::pair<std::string, std::vector<vec3>>>;

  template <class... Args>
  static std::string fill(std::string json, const Args&... args) {
    (json.replace(json.find('$'), 1, fmt::format("{}", args)), ...);
    return json;
  }

  template <class Item>
  static std::string bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
  }

  /// Appends to a top-level array such as "nodes".
  template <class... Args>
  int add(const std::string& array, const std::string& json, const Args&... args) {
    arrays_[array].push_back(fill(json, args...));
    return static_cast<int>(arrays_[array].size()) - 1;
  }

  /// Sets any other top-level member.
  template <class... Args>
  void set(const std::string& key, const std::string& json, const Args&... args) {
    members_[key] = fill(json, args...);
  }

  /// Appends to the buffer, and returns the offset.
  size_t store(const std::string& bytes) {
    const size_t offset = binary_.size();
    binary_ += padded(bytes, '\0');
    return offset;
  }

  /// `more`, here and below, is further members, starting with a comma.
  int view(const std::string& bytes, const std::string& more = "") {
    return add("bufferViews", R"({"buffer": 0, "byteOffset": $, "byteLength": $$})", store(bytes), bytes.size(), more);
  }

  /// Numbers of any of glTF's types, `width` to an element.
  template <class Number>
  int accessor(const std::vector<Number>& numbers, int width = 1, const std::string& more = "") {
    const int component = std::is_same_v<Number, float> ? 5126
                          : sizeof(Number) == 4         ? 5125
                                                        : 5118 + 2 * sizeof(Number) + std::is_unsigned_v<Number>;
    const std::string type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : fmt::format("VEC{}", width);
    return add("accessors", R"({"bufferView": $, "componentType": $, "count": $, "type": "$"$})",
               view(bytesOf(numbers)), component, numbers.size() / width, type, more);
  }

  /// An accessor of vec2, vec3, vec4 or mat4.
  template <class Vector>
  int vectors(const std::vector<Vector>& items) {
    constexpr int width = sizeof(Vector) / sizeof(float);
    const auto* numbers = reinterpret_cast<const float*>(items.data());
    return accessor(std::vector<float>(numbers, numbers + items.size() * width), width);
  }

  /// A mesh of one primitive. `more` goes in the primitive, and `attributes` among its attributes.
  int mesh(const std::vector<vec3>& positions, const std::vector<uint32_t>& indices = {}, const Targets& targets = {},
           std::string more = "", const std::string& attributes = "") {
    const int position = vectors(positions);
    if (!indices.empty()) more += fill(R"(, "indices": $)", accessor(indices));
    std::vector<std::string> shifts;
    std::vector<std::string> names;
    for (const auto& [name, offsets] : targets) {
      shifts.push_back(fill(R"({"POSITION": $})", vectors(offsets)));
      names.push_back('"' + name + '"');
    }
    if (!targets.empty()) more += fill(R"(, "targets": [$])", joined(shifts));
    return add("meshes", R"({"primitives": [{"attributes": {"POSITION": $$}$}], "extras": {"targetNames": [$]}})",
               position, attributes, more, joined(names));
  }

  /// A mesh from -1 to 1 in x and y that faces +Z. Its texture coordinates have (0, 0) at the top left.
  int square(float z = 0, const Targets& targets = {}, const std::string& more = "") {
    return mesh({{-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z}}, {0, 1, 2, 0, 2, 3}, targets, more,
                fill(R"(, "TEXCOORD_0": $)", vectors<vec2>({{0, 1}, {1, 1}, {1, 0}, {0, 0}})));
  }

  int node(int mesh, const std::string& more = "") { return add("nodes", R"({"mesh": $$})", mesh, more); }

  /// An animation of one channel. `path` is translation, rotation, scale or weights.
  int animation(int node, const std::string& path, const std::vector<float>& times, const std::vector<float>& values,
                const std::string& interpolation = "LINEAR", const std::string& name = "") {
    const int input = accessor(times);
    const int output = accessor(values, path == "weights" ? 1 : path == "rotation" ? 4 : 3);
    return add("animations", R"({"name": "$", "samplers": [{"input": $, "output": $, "interpolation": "$"}],
                                 "channels": [{"sampler": 0, "target": {"node": $, "path": "$"}}]})",
               name, input, output, interpolation, node, path);
  }

  const std::string& binary() const { return binary_; }

  /// The JSON alone. Without a `uri` for the buffer, it is that of a GLB. Added "buffers" start at index 1.
  std::string gltf(const std::string& uri = "") const {
    auto arrays = arrays_;
    const std::string where = uri.empty() ? "" : fill(R"(, "uri": "$")", uri);
    if (!binary_.empty()) {
      arrays["buffers"].insert(arrays["buffers"].begin(), fill(R"({"byteLength": $$})", binary_.size(), where));
    }
    std::vector<std::string> members;
    members.reserve(members_.size() + arrays.size());
    for (const auto& [key, json] : members_) members.push_back(fill(R"("$": $)", key, json));
    for (const auto& [key, items] : arrays) members.push_back(fill(R"("$": [$])", key, joined(items)));
    return '{' + joined(members) + '}';
  }

  std::string glb() const {
    const auto word = [](size_t number) { return bytesOf<uint32_t>({static_cast<uint32_t>(number)}); };
    const std::string json = padded(gltf(), ' ');
    const std::string chunks = word(json.size()) + "JSON" + json + word(binary_.size()) + "BIN" + '\0' + binary_;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
  }

 private:
  static std::string joined(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
    return text;
  }

  static std::string padded(std::string bytes, char padding) { return bytes.append(-bytes.size() % 4, padding); }

  std::map<std::string, std::vector<std::string>> arrays_;
  std::map<std::string, std::string> members_{{"asset", R"({"version": "2.0"})"}};
  std::string binary_;
};

}  // namespace depthline
