#include "report/escape.hpp"

#include <fmt/core.h>

#include <bit>
#include <cassert>

namespace depthline {
namespace {

/// The length of the character that starts `text`, or 0 if it is not well-formed UTF-8 or XML forbids it.
size_t characterLength(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;
  const size_t length = std::countl_one(lead);
  if (length < 2 || length > 4 || length > text.size()) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const unsigned char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3F);
  }
  constexpr char32_t least[] = {0xA0, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < least[length - 2] || code > 0x10FFFF || surrogate || code == 0xFFFE || code == 0xFFFF ? 0 : length;
}

}  // namespace

std::string escaped(std::string_view text) {
  // White space is among these because an XML attribute would turn it into spaces.
  constexpr std::string_view special = "&<>\"'\t\n\r";
  std::string result;
  while (!text.empty()) {
    const size_t length = characterLength(text);
    if (special.find(text[0]) != std::string_view::npos) {
      result += fmt::format("&#{};", int{text[0]});
    } else {
      result += length > 0 ? text.substr(0, length) : "\uFFFD";
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return result;
}

std::string urlOf(const Path& relative) {
  assert(relative.is_relative());
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
  std::string url;
  for (const char byte : relative.generic_string()) {
    if (plain.find(byte) != std::string_view::npos) {
      url += byte;
    } else {
      url += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return url;
}

}  // namespace depthline
