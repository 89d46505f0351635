#include <draco/compression/decode.h>

#include <algorithm>
#include <cmath>

#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

std::vector<float> readAttribute(Document& document, draco::Mesh& mesh, int id, const tinygltf::Accessor& accessor) {
  const int index = mesh.GetAttributeIdByUniqueId(id);
  if (index < 0) throw InputError("the Draco data has no attribute {}", id);
  draco::PointAttribute& attribute = *mesh.attribute(index);
  const int width = tinygltf::GetNumComponentsInType(accessor.type);
  if (attribute.num_components() != width) {
    throw InputError("the Draco data has {} components, but the accessor {}", int{attribute.num_components()}, width);
  }
  attribute.set_normalized(accessor.normalized);
  document.spend(mesh.num_points(), width * sizeof(float));
  std::vector<float> numbers(size_t{mesh.num_points()} * width);
  for (uint32_t point = 0; point < mesh.num_points(); ++point) {
    const draco::AttributeValueIndex place = attribute.mapped_index(draco::PointIndex(point));
    float* values = &numbers[size_t{point} * width];
    if (place.value() >= attribute.size() || !attribute.ConvertValue(place, values) ||
        !std::all_of(values, values + width, [](float value) { return std::isfinite(value); })) {
      throw InputError("the Draco data has no finite value for vertex {}", point);
    }
  }
  return numbers;
}

}  // namespace

Unpacked decodeDraco(Document& document, const tinygltf::Primitive& primitive, const tinygltf::Value& extension) {
  const std::string_view bytes = readView(document, indexOf(member(extension, "bufferView")));
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  draco::Mesh mesh;
  const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh);
  if (!status.ok()) throw InputError("the Draco data is damaged: {}", status.error_msg_string());

  Unpacked unpacked;
  document.spend(mesh.num_faces(), 3 * sizeof(uint32_t));
  for (uint32_t face = 0; face < mesh.num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face)))
      unpacked.indices.push_back(corner.value());
  }
  for (const auto& attribute : primitive.attributes) {
    const tinygltf::Value& id = member(member(extension, "attributes"), attribute.first);
    if (!id.IsInt()) continue;
    unpacked.attributes[attribute.first] = withContext(attribute.first, [&] {
      return readAttribute(document, mesh, indexOf(id), itemAt(document.file.accessors, attribute.second, "accessor"));
    });
  }
  return unpacked;
}

}  // namespace depthline::gltf
