#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

using tinygltf::Value;

MorphBind bindOf(const Model& model, const Node& node, const Value& bind, float fullWeight) {
  const int target = indexOf(member(bind, "index"));
  itemAt(itemAt(model.meshes, node.mesh, "mesh").targetNames, target, "morph target");
  return {node.firstWeight + target, numberOr(member(bind, "weight"), fullWeight) / fullWeight};
}

void readVersion1(const Value& vrm, Model& model) {
  model.humanBones = readNamedNodes(member(member(vrm, "humanoid"), "humanBones"), model);
  for (const char* kind : {"preset", "custom"}) {
    for (const auto& [name, source] : member(member(vrm, "expressions"), kind).Get<Value::Object>()) {
      Expression& expression = model.expressions.emplace_back(Expression{name});
      for (const Value& bind : elements(member(source, "morphTargetBinds"))) {
        expression.binds.push_back(bindOf(model, itemAt(model.nodes, indexOf(member(bind, "node")), "node"), bind, 1));
      }
    }
  }
}

std::string modernName(const Value& group) {
  static const std::map<std::string, std::string> renamed{{"a", "aa"},
                                                          {"i", "ih"},
                                                          {"u", "ou"},
                                                          {"e", "ee"},
                                                          {"o", "oh"},
                                                          {"joy", "happy"},
                                                          {"sorrow", "sad"},
                                                          {"fun", "relaxed"},
                                                          {"blink_l", "blinkLeft"},
                                                          {"blink_r", "blinkRight"}};
  const std::string preset = textOf(member(group, "presetName"));
  if (preset.empty() || preset == "unknown") return textOf(member(group, "name"));
  return renamed.contains(preset) ? renamed.at(preset) : preset;
}

void turnAround(Model& model) {
  const int root = static_cast<int>(model.nodes.size());
  for (Node& node : model.nodes) {
    if (node.parent < 0) node.parent = root;
  }
  model.nodes.push_back({.rest = {.rotation = quat(0, 0, 1, 0)}});
  model.order.insert(model.order.begin(), root);
}

void readVersion0(Document& document, const Value& vrm, Model& model) {
  for (const Value& bone : elements(member(member(vrm, "humanoid"), "humanBones"))) {
    const int node = indexOf(member(bone, "node"));
    if (node < 0) continue;
    itemAt(model.nodes, node, "node");
    model.humanBones[textOf(member(bone, "bone"))] = node;
  }
  for (const Value& group : elements(member(member(vrm, "blendShapeMaster"), "blendShapeGroups"))) {
    Expression& expression = model.expressions.emplace_back(Expression{modernName(group)});
    for (const Value& bind : elements(member(group, "binds"))) {
      const int mesh = indexOf(member(bind, "mesh"));
      if (mesh < 0 || indexOf(member(bind, "index")) < 0) continue;  // Exporters write -1 for what was deleted
      document.spend(model.nodes.size(), sizeof(MorphBind));
      for (const Node& node : model.nodes) {
        if (node.mesh == mesh) expression.binds.push_back(bindOf(model, node, bind, 100));
      }
    }
  }
  turnAround(model);
}

}  // namespace

std::map<std::string, int> readNamedNodes(const Value& object, const Model& model) {
  std::map<std::string, int> nodes;
  for (const auto& [name, entry] : object.Get<Value::Object>()) {
    nodes[name] = indexOf(member(entry, "node"));
    itemAt(model.nodes, nodes[name], "node");
  }
  return nodes;
}

void readVrm(Document& document, Model& model) {
  const tinygltf::ExtensionMap& extensions = document.file.extensions;
  if (extensions.contains("VRMC_vrm")) {
    readVersion1(member(extensions, "VRMC_vrm"), model);
  } else if (extensions.contains("VRM")) {
    readVersion0(document, member(extensions, "VRM"), model);
  }
  std::erase_if(model.expressions, [](const Expression& expression) { return expression.binds.empty(); });
}

}  // namespace depthline::gltf
