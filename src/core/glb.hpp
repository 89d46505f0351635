#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace depthline {

template <class Item>
std::string_view bytesOf(const std::vector<Item>& items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

/// glTF keeps its chunks and buffer views at multiples of four bytes.
inline std::string padded(std::string_view bytes, char padding = '\0') {
  return std::string(bytes).append(-bytes.size() % 4, padding);
}

/// The bytes of a GLB file whose first buffer is `binary`.
inline std::string glbOf(std::string_view json, std::string_view binary) {
  const auto word = [](size_t number) { return std::string(bytesOf<uint32_t>({static_cast<uint32_t>(number)})); };
  const auto chunk = [&](std::string_view type, const std::string& bytes) {
    return word(bytes.size()).append(type).append(bytes);
  };
  const std::string chunks = chunk("JSON", padded(json, ' ')) + chunk({"BIN\0", 4}, padded(binary));
  return std::string("glTF").append(word(2)).append(word(12 + chunks.size())).append(chunks);
}

}  // namespace depthline
