#include <cmath>

#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

using tinygltf::Value;

/// The image that is likeliest to decode.
int imageOf(const tinygltf::Texture& texture) {
  const int webp = indexOf(member(member(texture.extensions, "EXT_texture_webp"), "source"));
  if (texture.source >= 0 || webp >= 0) return webp >= 0 ? webp : texture.source;
  for (const auto& [name, extension] : texture.extensions) {
    if (extension.Has("source")) return indexOf(member(extension, "source"));
  }
  return -1;
}

/// An image that cannot be read leaves no bytes, and the reason in the name: it matters only to what decodes it.
std::shared_ptr<const Texture> readTexture(Document& document, int index) {
  const tinygltf::Texture& source = itemAt(document.file.textures, index, "texture");
  const tinygltf::Sampler sampler =
      source.sampler < 0 ? tinygltf::Sampler() : itemAt(document.file.samplers, source.sampler, "sampler");
  const auto wrap = [](int mode) {
    const bool known = mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE || mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT;
    return known ? mode : TINYGLTF_TEXTURE_WRAP_REPEAT;
  };
  Texture texture{.name = fmt::format("texture {}", index),
                  .wrapS = wrap(sampler.wrapS),
                  .wrapT = wrap(sampler.wrapT),
                  .nearest = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST};
  try {
    const ImageSource& image = itemAt(document.images, imageOf(source), "image");
    texture.bytes = image.view >= 0 ? std::string(readView(document, image.view)) : document.origin.read(image.uri);
    if (image.view < 0 && !image.uri.starts_with("data:")) texture.name += fmt::format(" ({})", image.uri);
  } catch (const InputError& error) {
    texture.name += fmt::format(" ({})", error.what());
  }
  document.spend(texture.bytes.size(), 1);
  return std::make_shared<const Texture>(std::move(texture));
}

template <class Vector>
Vector vectorOr(const Value& array, Vector vector) {
  for (int at = 0; at < Vector::length() && at < std::ssize(elements(array)); ++at) {
    vector[at] = numberOr(elements(array)[at], vector[at]);
  }
  return vector;
}

mat3 uvTransform(const Value& transform) {
  const vec2 scale = vectorOr(member(transform, "scale"), vec2(1));
  const float angle = numberOr(member(transform, "rotation"), 0);
  return {vec3(std::cos(angle), -std::sin(angle), 0) * scale.x, vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
          vec3(vectorOr(member(transform, "offset"), vec2(0)), 1)};
}

/// Specular-glossiness materials keep their colour in an extension.
tinygltf::TextureInfo colorTexture(const tinygltf::Material& source, const Value& diffuse) {
  tinygltf::TextureInfo info = source.pbrMetallicRoughness.baseColorTexture;
  if (!diffuse.IsObject()) return info;
  info.index = indexOf(member(diffuse, "index"));
  info.texCoord = std::max(0, indexOf(member(diffuse, "texCoord")));
  info.extensions = member(diffuse, "extensions").Get<Value::Object>();
  return info;
}

}  // namespace

std::vector<Finish> readFinishes(Document& document) {
  std::map<int, std::shared_ptr<const Texture>> textures;
  return readEach(document.file.materials, "material", [&](const tinygltf::Material& source) {
    Finish finish{{.name = source.name, .doubleSided = source.doubleSided}};
    Material& material = finish.material;
    if (source.alphaMode == "MASK") material.cutoff = static_cast<float>(source.alphaCutoff);
    if (source.alphaMode == "BLEND") material.cutoff = 0.5F;
    const Value& glossy = member(source.extensions, "KHR_materials_pbrSpecularGlossiness");
    const std::vector<double>& color = source.pbrMetallicRoughness.baseColorFactor;
    if (color.size() == 4) material.color = vec4(color[0], color[1], color[2], color[3]);
    material.color = vectorOr(member(glossy, "diffuseFactor"), material.color);

    const tinygltf::TextureInfo info = colorTexture(source, member(glossy, "diffuseTexture"));
    if (info.index < 0) return finish;
    if (!textures.contains(info.index)) textures[info.index] = readTexture(document, info.index);
    material.texture = textures[info.index];
    const Value& transform = member(info.extensions, "KHR_texture_transform");
    finish.uvSet = transform.Has("texCoord") ? indexOf(member(transform, "texCoord")) : info.texCoord;
    finish.uvTransform = uvTransform(transform);
    return finish;
  });
}

}  // namespace depthline::gltf
