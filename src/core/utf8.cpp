#include "core/utf8.hpp"

#include <unicode/utf8.h>

#include <algorithm>

#include "core/error.hpp"

namespace depthline {
namespace {

[[noreturn]] void refuse(std::string_view text, size_t at) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    throw InputError("saved as UTF-16; save it as UTF-8");
  }
  throw InputError("line {}: the byte 0x{:02X} is not UTF-8 text, so this is in another encoding; save it as UTF-8",
                   std::ranges::count(text.substr(0, at), '\n') + 1, static_cast<uint8_t>(text[at]));
}

}  // namespace

std::optional<char32_t> takeCodePoint(std::string_view& text) {
  size_t size = 0;
  UChar32 codePoint = 0;
  U8_NEXT(text.data(), size, text.size(), codePoint);
  text.remove_prefix(size);
  return codePoint < 0 ? std::nullopt : std::optional<char32_t>(codePoint);
}

std::u32string codePoints(std::string_view text) {
  std::u32string result;
  for (std::string_view left = text; !left.empty();) {
    const size_t at = text.size() - left.size();
    const std::optional<char32_t> codePoint = takeCodePoint(left);
    if (!codePoint) refuse(text, at);
    result.push_back(*codePoint);
  }
  return result;
}

void requireUtf8(std::string_view text) {
  for (std::string_view left = text; !left.empty();) {
    const size_t at = text.size() - left.size();
    if (takeCodePoint(left).value_or(0) == 0) refuse(text, at);
  }
}

}  // namespace depthline
