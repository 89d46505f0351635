#include "core/image.hpp"

#include <stb_image.h>
#include <webp/decode.h>

#include <memory>

#include "core/error.hpp"

namespace depthline {
namespace {

constexpr const char* unreadable = "not a whole PNG, JPEG or WebP image";

/// Comes before any decoding, because a few kilobytes can declare gigabytes. Returns whether the image is WebP.
bool checkHeader(std::string_view bytes) {
  constexpr int64_t mostPixels = 1 << 27;
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  int width = 0;
  int height = 0;
  const bool webp = WebPGetInfo(data, bytes.size(), &width, &height) != 0;
  // stb_image reads other formats too, but does not notice when they are cut off.
  const bool known = bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8");
  if (!webp && (!known || stbi_info_from_memory(data, static_cast<int>(bytes.size()), &width, &height, nullptr) == 0)) {
    throw InputError(unreadable);
  }
  if (int64_t{width} * height > mostPixels) {
    throw InputError("found {}x{} pixels; at most {} in all would do", width, height, mostPixels);
  }
  return webp;
}

}  // namespace

Image decodeImage(std::string_view bytes) {
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  const bool webp = checkHeader(bytes);
  Image image;
  const std::unique_ptr<uint8_t, void (*)(void*)> pixels(
      webp ? WebPDecodeRGBA(data, bytes.size(), &image.width, &image.height)
           : stbi_load_from_memory(data, static_cast<int>(bytes.size()), &image.width, &image.height, nullptr, 4),
      webp ? WebPFree : stbi_image_free);
  if (!pixels) throw InputError(unreadable);
  image.rgba.assign(pixels.get(), pixels.get() + size_t{4} * image.width * image.height);
  return image;
}

WideImage decodeWideImage(std::string_view bytes) {
  const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  if (checkHeader(bytes) || stbi_is_16_bit_from_memory(data, size) == 0) {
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
