#pragma once

#include <map>

#include "gl/objects.hpp"
#include "model/pose.hpp"

namespace depthline {

/// With mipmaps. It is left bound, so that its parameters can be set.
gl::Texture uploadImage(const Image& image);

/// Decodes and uploads each texture of a material once.
class TextureCache {
 public:
  /// Null gives white. A texture that cannot be decoded is an InputError that names it.
  const gl::Texture& operator[](const std::shared_ptr<const Texture>& texture);

 private:
  std::map<std::shared_ptr<const Texture>, gl::Texture> uploaded_;
};

}  // namespace depthline
