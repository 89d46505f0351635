#include <algorithm>
#include <glm/matrix.hpp>

#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

constexpr size_t mostParts = 1'000'000;
constexpr size_t mostDrawn = 100'000'000;

template <class Vector>
Vector vectorOr(const std::vector<double>& numbers, Vector otherwise, std::string_view key) {
  if (numbers.empty()) return otherwise;
  constexpr size_t wanted = widthOf<Vector>;
  if (numbers.size() != wanted) throw InputError("{} has {} numbers, but needs {}", key, numbers.size(), wanted);
  return grouped<Vector>({numbers.begin(), numbers.end()})[0];
}

Placing decomposed(const mat4& matrix) {
  const mat3 axes(matrix);
  vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
  if (glm::determinant(axes) < 0) scale.x = -scale.x;
  if (scale.x == 0 || scale.y == 0 || scale.z == 0) return {.translation = matrix[3], .scale = scale};
  return {matrix[3], glm::quat_cast(mat3(axes[0] / scale.x, axes[1] / scale.y, axes[2] / scale.z)), scale};
}

std::vector<mat4> readInstances(Document& document, const tinygltf::Value& attributes) {
  std::vector<Placing> placings;
  const auto fill = [&]<class Vector>(const char* name, Vector, const auto& assign) {
    if (!attributes.Has(name)) return;
    const auto values = readVectors<Vector>(document, indexOf(member(attributes, name)));
    document.spend(values.size(), sizeof(mat4));
    if (placings.empty()) placings.resize(values.size());
    if (values.size() != placings.size())
      throw InputError("{} has {} of {} instances", name, values.size(), placings.size());
    for (size_t at = 0; at < values.size(); ++at) assign(placings[at], values[at]);
  };
  fill("TRANSLATION", vec3(), [](Placing& placing, vec3 value) { placing.translation = value; });
  fill("ROTATION", vec4(), [](Placing& placing, vec4 value) { placing.rotation = toQuat(value); });
  fill("SCALE", vec3(), [](Placing& placing, vec3 value) { placing.scale = value; });
  std::vector<mat4> instances(placings.size());
  std::ranges::transform(placings, instances.begin(), &Placing::matrix);
  return instances;
}

Skin readSkin(Document& document, const tinygltf::Skin& source) {
  for (const int joint : source.joints) itemAt(document.file.nodes, joint, "node");
  const size_t count = source.joints.size();
  if (source.inverseBindMatrices < 0) return {source.joints, std::vector<mat4>(count, mat4(1))};
  Skin skin{source.joints, readVectors<mat4>(document, source.inverseBindMatrices)};
  if (skin.inverseBinds.size() < count) {
    throw InputError("it has {} inverse bind matrices for {} joints", skin.inverseBinds.size(), count);
  }
  return skin;
}

/// Also appends the node's default weights to the model's.
Node readNode(Document& document, const tinygltf::Node& source, Model& model) {
  Node node{.name = source.name, .mesh = source.mesh, .firstWeight = static_cast<int>(model.weights.size())};
  node.rest = {vectorOr(source.translation, vec3(0), "translation"),
               toQuat(vectorOr(source.rotation, vec4(0, 0, 0, 1), "rotation")),
               vectorOr(source.scale, vec3(1), "scale")};
  if (!source.matrix.empty()) {
    node.matrix = vectorOr(source.matrix, mat4(1), "matrix");
    node.rest = decomposed(*node.matrix);
  }
  if (node.mesh < 0) return node;

  const Mesh& mesh = itemAt(model.meshes, node.mesh, "mesh");
  const std::vector<double>& weights =
      source.weights.empty() ? document.file.meshes[node.mesh].weights : source.weights;
  document.spend(mesh.targetNames.size(), 256);  // Each is indexed by name, too
  for (size_t at = 0; at < mesh.targetNames.size(); ++at)
    model.weights.push_back(at < weights.size() ? weights[at] : 0);
  node.skin = source.skin;
  if (node.skin >= 0) itemAt(model.skins, node.skin, "skin");
  node.instances = readInstances(document, member(member(source.extensions, "EXT_mesh_gpu_instancing"), "attributes"));
  return node;
}

void linkNodes(const tinygltf::Model& file, Model& model) {
  const int count = static_cast<int>(model.nodes.size());
  for (int parent = 0; parent < count; ++parent) {
    for (const int child : file.nodes[parent].children) {
      const int other = itemAt(model.nodes, child, "node").parent;
      if (other >= 0)
        throw InputError("node {} is a child of both {} and {}; it may have one parent", child, other, parent);
      model.nodes[child].parent = parent;
    }
  }
  for (int node = 0; node < count; ++node) {
    if (model.nodes[node].parent < 0) model.order.push_back(node);
  }
  for (size_t at = 0; at < model.order.size(); ++at) {
    const std::vector<int>& children = file.nodes[model.order[at]].children;
    model.order.insert(model.order.end(), children.begin(), children.end());
  }
  if (std::ssize(model.order) < count) throw InputError("the nodes' children form a cycle; they must form trees");
}

/// A file with no scenes shows all its nodes.
void chooseScene(const tinygltf::Model& file, Model& model) {
  if (file.scenes.empty()) return;
  for (Node& node : model.nodes) node.shown = false;
  for (const int root : itemAt(file.scenes, std::max(0, file.defaultScene), "scene").nodes) {
    itemAt(model.nodes, root, "node");
    model.nodes[root].shown = true;
  }
  for (const int index : model.order) {
    Node& node = model.nodes[index];
    node.shown = node.shown || (node.parent >= 0 && model.nodes[node.parent].shown);
  }
}

/// Checks what depends on which node shows which mesh.
void checkAppearances(const Model& model) {
  size_t parts = 0;
  size_t drawn = 0;
  for (const Node& node : model.nodes) {
    if (node.mesh < 0 || !node.shown) continue;
    for (const Primitive& primitive : model.meshes[node.mesh].primitives) {
      const size_t copies = std::max<size_t>(1, node.instances.size());
      parts += copies;
      drawn += copies * std::max(primitive.surface.indices.size() / 3, primitive.surface.positions.size());
      if (parts > mostParts || drawn > mostDrawn) {
        throw InputError("it draws more than the limit of {} primitives, or {} triangles or vertices", mostParts,
                         mostDrawn);
      }
      if (node.skin < 0) continue;
      withContext(fmt::format("mesh {} with skin {}", node.mesh, node.skin), [&] {
        for (const Influence& share : primitive.influences) itemAt(model.skins[node.skin].joints, share.joint, "joint");
      });
    }
  }
}

}  // namespace

Model readModel(Document& document) {
  const tinygltf::Model& file = document.file;
  const std::vector<Finish> finishes = readFinishes(document);
  Model model;
  model.meshes = readEach(file.meshes, "mesh", [&](const auto& mesh) { return readMesh(document, mesh, finishes); });
  model.skins = readEach(file.skins, "skin", [&](const auto& skin) { return readSkin(document, skin); });
  model.nodes = readEach(file.nodes, "node", [&](const auto& node) { return readNode(document, node, model); });
  linkNodes(file, model);
  chooseScene(file, model);
  checkAppearances(model);
  model.animations = readEach(file.animations, "animation",
                              [&](const auto& animation) { return readAnimation(document, animation, model); });
  withContext("VRM", [&] { readVrm(document, model); });
  return model;
}

}  // namespace depthline::gltf
