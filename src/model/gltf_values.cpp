#include <cmath>

#include "model/gltf.hpp"

namespace depthline::gltf {

using tinygltf::Value;

const Value& member(const tinygltf::ExtensionMap& extensions, const std::string& key) {
  static const Value missing;
  const auto found = extensions.find(key);
  return found == extensions.end() ? missing : found->second;
}

const Value& member(const Value& object, const std::string& key) { return member(object.Get<Value::Object>(), key); }

const Value::Array& elements(const Value& array) { return array.Get<Value::Array>(); }

std::string textOf(const Value& value) { return value.Get<std::string>(); }

int indexOf(const Value& value) { return value.IsInt() ? value.GetNumberAsInt() : -1; }

float numberOr(const Value& value, float otherwise) {
  if (!value.IsNumber()) return otherwise;
  if (std::abs(value.GetNumberAsDouble()) > 1e38) throw InputError("{} is too large", value.GetNumberAsDouble());
  return static_cast<float>(value.GetNumberAsDouble());
}

}  // namespace depthline::gltf
