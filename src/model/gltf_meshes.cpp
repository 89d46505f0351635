#include <algorithm>

#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

/// Reads a primitive's attributes alike from accessors and from Draco.
class Attributes {
 public:
  Attributes(Document& document, const tinygltf::Primitive& source) : document_(document), source_(source) {
    const tinygltf::Value& draco = member(source.extensions, "KHR_draco_mesh_compression");
    if (draco.IsObject()) unpacked_ = decodeDraco(document, source, draco);
  }

  /// Components to an element, or 0 if the attribute is missing.
  int width(const std::string& name) const {
    const auto found = source_.attributes.find(name);
    if (found == source_.attributes.end()) return 0;
    return tinygltf::GetNumComponentsInType(itemAt(document_.file.accessors, found->second, "accessor").type);
  }

  /// Empty if the attribute is missing. Each has as many elements as the first that was read.
  template <class Vector>
  std::vector<Vector> read(const std::string& name) {
    return withContext(name, [&]() -> std::vector<Vector> {
      if (width(name) == 0) return {};
      const bool packed = unpacked_ && unpacked_->attributes.contains(name) && width(name) == Vector::length();
      auto vectors = packed ? grouped<Vector>(unpacked_->attributes[name])
                            : readVectors<Vector>(document_, source_.attributes.at(name));
      if (!count_) count_ = vectors.size();
      if (vectors.size() != count_) throw InputError("it has {} elements for {} vertices", vectors.size(), *count_);
      return vectors;
    });
  }

  /// Three indices to a triangle, whatever the mode.
  std::vector<uint32_t> triangles(size_t vertices) {
    if (unpacked_) return std::move(unpacked_->indices);
    std::vector<uint32_t> order;
    if (const auto found = source_.attributes.find(indicesAttribute); found != source_.attributes.end()) {
      order = readIndices(document_, found->second);
    } else {
      for (uint32_t vertex = 0; vertex < vertices; ++vertex) order.push_back(vertex);
    }
    if (source_.mode == TINYGLTF_MODE_TRIANGLES) {
      if (order.size() % 3 != 0) throw InputError("{} corners do not make whole triangles", order.size());
      return order;
    }
    document_.spend(order.size(), 3 * sizeof(uint32_t));
    std::vector<uint32_t> corners;
    for (size_t at = 0; at + 2 < order.size(); ++at) {
      if (source_.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
        corners.insert(corners.end(), {order[0], order[at + 1], order[at + 2]});
      } else {
        corners.insert(corners.end(), {order[at], order[at + 1 + at % 2], order[at + 2 - at % 2]});
      }
    }
    return corners;
  }

 private:
  Document& document_;
  const tinygltf::Primitive& source_;
  std::optional<Unpacked> unpacked_;
  std::optional<size_t> count_;
};

Surface readSurface(Attributes& attributes, const Finish& finish) {
  Surface surface{.material = finish.material, .positions = attributes.read<vec3>("POSITION")};
  surface.indices = attributes.triangles(surface.positions.size());
  for (const uint32_t index : surface.indices) itemAt(surface.positions, index, "vertex");
  surface.normals = attributes.read<vec3>("NORMAL");
  surface.uvs = attributes.read<vec2>(fmt::format("TEXCOORD_{}", finish.uvSet));
  for (vec2& uv : surface.uvs) uv = finish.uvTransform * vec3(uv, 1);
  if (attributes.width("COLOR_0") == 3) {
    for (const vec3& color : attributes.read<vec3>("COLOR_0")) surface.colors.emplace_back(color, 1);
  } else {
    surface.colors = attributes.read<vec4>("COLOR_0");
  }
  return surface;
}

void readInfluences(Attributes& attributes, Primitive& primitive) {
  std::vector<std::vector<vec4>> joints;
  std::vector<std::vector<vec4>> weights;
  for (int set = 0; attributes.width(fmt::format("JOINTS_{}", set)) > 0; ++set) {
    joints.push_back(attributes.read<vec4>(fmt::format("JOINTS_{}", set)));
    weights.push_back(attributes.read<vec4>(fmt::format("WEIGHTS_{}", set)));
    if (weights[set].size() != joints[set].size()) throw InputError("it has JOINTS_{0} but no WEIGHTS_{0}", set);
  }
  if (joints.empty()) return;
  std::vector<Influence>& influences = primitive.influences;
  const auto add = [&](float joint, float weight) {
    if (joint < 0 || joint > UINT16_MAX) throw InputError("joint {} is not from 0 to {}", joint, UINT16_MAX);
    influences.push_back({static_cast<uint32_t>(joint), weight});
  };
  primitive.firstInfluence.push_back(0);
  for (size_t vertex = 0; vertex < primitive.surface.positions.size(); ++vertex) {
    float total = 0;
    for (const auto& set : weights) total += glm::dot(glm::max(set[vertex], 0.F), vec4(1));
    for (size_t at = 0; at < 4 * joints.size(); ++at) {
      const float weight = weights[at / 4][vertex][at % 4];
      if (weight > 0) add(joints[at / 4][vertex][at % 4], weight / total);
    }
    if (total == 0) add(joints[0][vertex].x, 1);
    primitive.firstInfluence.push_back(influences.size());
  }
}

std::vector<Shift> readTarget(Document& document, const std::map<std::string, int>& target, size_t vertices) {
  std::vector<Shift> shifts;
  if (!target.contains("POSITION")) return shifts;
  const auto offsets = readVectors<vec3>(document, target.at("POSITION"));
  if (offsets.size() != vertices) throw InputError("it has {} elements for {} vertices", offsets.size(), vertices);
  for (uint32_t vertex = 0; vertex < vertices; ++vertex) {
    if (offsets[vertex] != vec3(0)) shifts.push_back({offsets[vertex], vertex});
  }
  return shifts;
}

/// Points and lines give no triangles.
Primitive readPrimitive(Document& document, const tinygltf::Primitive& source, const std::vector<Finish>& finishes) {
  if (source.mode > TINYGLTF_MODE_TRIANGLE_FAN) throw InputError("mode {} is not from 0 to 6", source.mode);
  if (source.mode < TINYGLTF_MODE_TRIANGLES || !source.attributes.contains("POSITION")) return {};
  Attributes attributes(document, source);
  Primitive primitive{
      readSurface(attributes, source.material < 0 ? Finish() : itemAt(finishes, source.material, "material"))};
  readInfluences(attributes, primitive);
  primitive.targets = readEach(source.targets, "morph target", [&](const auto& target) {
    return readTarget(document, target, primitive.surface.positions.size());
  });
  return primitive;
}

std::vector<std::string> targetNames(const tinygltf::Mesh& source) {
  size_t count = 0;
  const auto* given = &elements(member(source.extras, "targetNames"));
  for (const tinygltf::Primitive& primitive : source.primitives) {
    count = std::max(count, primitive.targets.size());
    if (given->empty()) given = &elements(member(primitive.extras, "targetNames"));  // As VRM 0 has them
  }
  std::vector<std::string> names;
  for (size_t at = 0; at < count; ++at) {
    const std::string name = at < given->size() ? textOf((*given)[at]) : "";
    names.push_back(name.empty() ? std::to_string(at) : name);
  }
  return names;
}

}  // namespace

Mesh readMesh(Document& document, const tinygltf::Mesh& source, const std::vector<Finish>& finishes) {
  Mesh mesh{readEach(source.primitives, "primitive",
                     [&](const auto& primitive) { return readPrimitive(document, primitive, finishes); }),
            targetNames(source)};
  std::erase_if(mesh.primitives, [](const Primitive& primitive) { return primitive.surface.indices.empty(); });
  return mesh;
}

}  // namespace depthline::gltf
