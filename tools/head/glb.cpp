#include "head/glb.hpp"

#include <cassert>
#include <glm/ext/vector_uint4_sized.hpp>
#include <nlohmann/json.hpp>

#include "core/glb.hpp"

namespace depthline::sculpt {
namespace {

using Json = nlohmann::json;

constexpr int unsignedByte = 5121, unsignedShort = 5123, singleFloat = 5126;
constexpr int vertexBuffer = 34962, indexBuffer = 34963;
constexpr float metres = 0.001F;
constexpr float leastShift = 0.05F;  ///< Millimetres; targets leave out what moves less

size_t append(Json& list, const Json& item) {
  list.push_back(item);
  return list.size() - 1;
}

/// An accessor of `count` vectors, with no data yet. Those beyond `values` are zero.
Json vectorAccessor(const std::vector<vec3>& values, size_t count) {
  vec3 low = values.size() < count ? vec3(0) : values.front(), high = low;
  for (const vec3 value : values) {
    low = glm::min(low, value);
    high = glm::max(high, value);
  }
  return {{"componentType", singleFloat},
          {"type", "VEC3"},
          {"count", count},
          {"min", {low.x, low.y, low.z}},
          {"max", {high.x, high.y, high.z}}};
}

struct Document {
  Json json;
  std::string binary;

  size_t view(std::string_view bytes, int target = 0) {
    Json entry{{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}};
    if (target != 0) entry["target"] = target;
    binary += padded(bytes);
    return append(json["bufferViews"], entry);
  }

  size_t dense(Json accessor, std::string_view bytes, int target = vertexBuffer) {
    accessor["bufferView"] = view(bytes, target);
    return append(json["accessors"], accessor);
  }

  size_t vectors(const std::vector<vec3>& values) {
    return dense(vectorAccessor(values, values.size()), bytesOf(values));
  }

  size_t shifts(const Piece& piece, const Target& target) {
    std::vector<uint16_t> moved;
    std::vector<vec3> values;
    for (size_t index = 0; index < piece.vertices.size(); ++index) {
      const vec3 shift = target.shift(piece.vertices[index]);
      if (glm::length(shift) < leastShift) continue;
      moved.push_back(index);
      values.push_back(shift * metres);
    }
    Json accessor = vectorAccessor(values, piece.vertices.size());
    if (!moved.empty()) {
      accessor["sparse"]["count"] = moved.size();
      accessor["sparse"]["indices"] = {{"bufferView", view(bytesOf(moved))}, {"componentType", unsignedShort}};
      accessor["sparse"]["values"]["bufferView"] = view(bytesOf(values));
    }
    return append(json["accessors"], accessor);
  }

  Json primitive(const Piece& piece, const std::vector<Target>& targets, vec3 pivot) {
    assert(piece.vertices.size() < UINT16_MAX);
    std::vector<vec3> positions;
    std::vector<glm::u8vec4> tints;
    for (const Vertex& vertex : piece.vertices) {
      positions.push_back((vertex.position - pivot) * metres);
      tints.emplace_back(glm::round(vec4(vertex.tint, 1) * 255.F));
    }
    const std::vector<uint16_t> indices(piece.indices.begin(), piece.indices.end());
    const Json surface{{"baseColorFactor", {piece.color.r, piece.color.g, piece.color.b, 1}},
                       {"metallicFactor", 0},
                       {"roughnessFactor", piece.roughness}};
    Json result;
    result["material"] = append(json["materials"], {{"name", piece.name}, {"pbrMetallicRoughness", surface}});
    result["indices"] = dense({{"componentType", unsignedShort}, {"type", "SCALAR"}, {"count", indices.size()}},
                              bytesOf(indices), indexBuffer);
    result["attributes"]["POSITION"] = vectors(positions);
    result["attributes"]["NORMAL"] = vectors(piece.normals());
    result["attributes"]["COLOR_0"] =
        dense({{"componentType", unsignedByte}, {"normalized", true}, {"type", "VEC4"}, {"count", tints.size()}},
              bytesOf(tints));
    for (const Target& target : targets) result["targets"].push_back({{"POSITION", shifts(piece, target)}});
    return result;
  }
};

}  // namespace

std::string encodeGlb(const std::vector<Piece>& pieces, const std::vector<Target>& targets, vec3 pivot) {
  Document document{Json::parse(R"({"asset": {"version": "2.0", "generator": "depthline"}, "scene": 0,
                                    "scenes": [{"nodes": [0]}], "nodes": [{"name": "Head", "mesh": 0}]})")};
  Json mesh{{"name", "Head"}};
  for (const Piece& piece : pieces) mesh["primitives"].push_back(document.primitive(piece, targets, pivot));
  for (const Target& target : targets) mesh["extras"]["targetNames"].push_back(target.name);
  document.json["meshes"].push_back(mesh);
  document.json["buffers"].push_back({{"byteLength", document.binary.size()}});
  return glbOf(document.json.dump(), document.binary);
}

}  // namespace depthline::sculpt
