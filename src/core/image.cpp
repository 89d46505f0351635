#include "core/image.hpp"

#include <stb_image.h>
#include <webp/decode.h>

#include <memory>

#include "core/error.hpp"

namespace depthline {

Image decodeImage(std::string_view bytes) {
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  const bool webp = WebPGetInfo(data, bytes.size(), nullptr, nullptr) != 0;
  Image image;
  const std::unique_ptr<uint8_t, void (*)(void*)> pixels(
      webp ? WebPDecodeRGBA(data, bytes.size(), &image.width, &image.height)
           : stbi_load_from_memory(data, static_cast<int>(bytes.size()), &image.width, &image.height, nullptr, 4),
      webp ? WebPFree : stbi_image_free);
  if (!pixels) throw InputError("not a whole PNG, JPEG or WebP image");
  image.rgba.assign(pixels.get(), pixels.get() + size_t{4} * image.width * image.height);
  return image;
}

WideImage decodeWideImage(std::string_view bytes) {
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  if (stbi_is_16_bit_from_memory(data, size) == 0) {
    const Image narrow = decodeImage(bytes);
    WideImage image{narrow.width, narrow.height, false, {narrow.rgba.begin(), narrow.rgba.end()}};
    for (uint16_t& sample : image.rgba) sample *= 257;
    return image;
  }
  WideImage image{.precise = true};
  const std::unique_ptr<uint16_t, void (*)(void*)> pixels(
      stbi_load_16_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
  if (!pixels) throw InputError("not a whole PNG image");
  image.rgba.assign(pixels.get(), pixels.get() + size_t{4} * image.width * image.height);
  return image;
}

}  // namespace depthline
