#include "render/scene_files.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "render/texture_cache.hpp"
#include "render/uniforms.hpp"

namespace depthline {
namespace {

template <class Map, class Make>
const typename Map::mapped_type& cached(Map& map, const typename Map::key_type& key, const std::string& path,
                                        const Make& make) {
  if (const auto found = map.find(key); found != map.end()) return found->second;
  const std::string bytes = readFile(path);
  return map.emplace(key, withContext(path, [&] { return make(bytes); })).first->second;
}

void turnOver(Image& image) {
  const auto row = [&](int y) { return image.rgba.begin() + ptrdiff_t{4} * y * image.width; };
  for (int y = 0; y < image.height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
}

std::set<std::string> wordsOf(std::string_view glsl) {
  std::set<std::string> words;
  const auto inWord = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
  while (!glsl.empty()) {
    size_t length = std::ranges::find_if_not(glsl, inWord) - glsl.begin();
    if (length > 0) words.emplace(glsl.substr(0, length));
    if (glsl.starts_with("//")) length = glsl.find('\n');
    if (glsl.starts_with("/*")) length = glsl.find("*/", 2);
    glsl.remove_prefix(std::clamp<size_t>(length, 1, glsl.size()));
  }
  return words;
}

}  // namespace

const gl::Texture& SceneFiles::image(const std::string& path, Origin origin) {
  return cached(images_, {path, origin}, path, [&](std::string_view bytes) {
    Image image = decodeImage(bytes);
    if (origin == Origin::Bottom) turnOver(image);
    gl::Texture texture = uploadImage(image);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, axis, GL_REPEAT);
    return texture;
  });
}

const SceneFiles::Lut& SceneFiles::lut(const std::string& path) {
  return cached(luts_, path, path, [](std::string_view text) {
    Lut lut{parseCube(text)};
    lut.entries.upload(std::as_bytes(std::span(lut.cube.entries)));
    lut.view.view(lut.entries, GL_RGBA32F);
    return lut;
  });
}

const SceneFiles::Glsl& SceneFiles::glsl(const Setting& shader) {
  const std::string& path = shader["path"].text;
  return cached(shaders_, path, path, [](std::string_view text) {
    return Glsl{std::string(withoutByteOrderMark(text)), wordsOf(text)};
  });
}

bool SceneFiles::mentions(const Setting& shader, const std::string& word) { return glsl(shader).words.contains(word); }

void SceneFiles::addShader(gl::Recipe& recipe, const Setting& shader) {
  const std::string& path = shader["path"].text;
  const Glsl& source = glsl(shader);
  for (const char* key : {"uniforms", "textures"}) {
    for (const Setting& entry : shader[key].items) {
      recipe.given.push_back(entry.key);
      if (source.words.contains(entry.key)) continue;
      throw InputError(R"({}.{}: {} has no such name; did you mean "{}"?)", key, entry.key, path,
                       nearest(entry.key, {source.words.begin(), source.words.end()}));
    }
  }
  recipe.files.push_back(path);
  recipe.userFiles[path] = source.text;
}

void SceneFiles::bindShader(gl::Program& program, const Setting& shader, const Moment& moment, Origin origin) {
  for (const Setting& uniform : shader["uniforms"].items) setUniforms(program, uniform.key, uniform, moment);
  for (const Setting& texture : shader["textures"].items) program.set(texture.key, image(texture.text, origin));
}

}  // namespace depthline
