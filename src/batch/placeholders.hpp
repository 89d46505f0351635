#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace depthline {

/// Gives the value of a name. With none, the placeholder stays as it is written.
using Lookup = std::function<std::optional<std::string>(const std::string&)>;

/// Replaces each {name}, and {{ and }} by one brace. Values are not searched in turn.
std::string withPlaceholders(std::string_view text, const Lookup& lookup);

}  // namespace depthline
