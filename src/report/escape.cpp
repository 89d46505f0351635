#include "report/escape.hpp"

#include <fmt/core.h>

#include <cassert>

#include "core/utf8.hpp"

namespace depthline {
namespace {

/// XML forbids or discourages the rest.
bool isPrintable(char32_t code) {
  return code >= ' ' && (code < 0x7F || code >= 0xA0) && code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

std::string escaped(std::string_view text) {
  // White space is among these because an XML attribute would turn it into spaces.
  constexpr std::string_view special = "&<>\"'\t\n\r";
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code = takeCodePoint(text).value_or(0);
    if (special.find(before[0]) != std::string_view::npos) {
      result += fmt::format("&#{};", int{before[0]});
    } else {
      result += isPrintable(code) ? before.substr(0, before.size() - text.size()) : "\uFFFD";
    }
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
