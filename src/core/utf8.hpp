#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace depthline {

/// Takes the first character off `text`, which is not empty. Bytes that are not UTF-8 are taken too, and give nothing.
std::optional<char32_t> takeCodePoint(std::string_view& text);

/// Throws an InputError that names the line of the first byte that is not UTF-8.
std::u32string codePoints(std::string_view text);

/// Throws the same, and also for a null, which is a sign of another encoding.
void requireUtf8(std::string_view text);

}  // namespace depthline
