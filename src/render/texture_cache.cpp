#include "render/texture_cache.hpp"

#include <bit>

#include "core/error.hpp"

namespace depthline {

gl::Texture uploadImage(const Image& image) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  const int side = std::max(image.width, image.height);
  if (side > largest)
    throw InputError("it is {}x{}; this device takes {} on a side", image.width, image.height, largest);
  gl::Texture texture("material");
  texture.allocate(GL_RGBA8, {image.width, image.height},
                   static_cast<int>(std::bit_width(static_cast<unsigned>(side))));
  texture.upload(GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  return texture;
}

namespace {

gl::Texture upload(const Texture& source) {
  gl::Texture texture = withContext("texture " + source.name, [&] { return uploadImage(decodeImage(source.bytes)); });
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, source.wrapS);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, source.wrapT);
  if (source.nearest) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return texture;
}

}  // namespace

const gl::Texture& TextureCache::operator[](const std::shared_ptr<const Texture>& texture) {
  if (const auto found = uploaded_.find(texture); found != uploaded_.end()) return found->second;
  return uploaded_.emplace(texture, texture ? upload(*texture) : uploadImage(Image{1, 1, {255, 255, 255, 255}}))
      .first->second;
}

}  // namespace depthline
