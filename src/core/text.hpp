#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace depthline {

/// Lowers ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// `text` without leading and trailing ASCII white space.
std::string_view trimmed(std::string_view text);

/// `text` without the mark that some editors put before UTF-8.
std::string_view withoutByteOrderMark(std::string_view text);

/// The pieces between separators, empty ones included. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The number that is the whole of `text`, whatever the locale. An integer may be given a base.
template <class Number, class... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace depthline
