#pragma once

#include <string>
#include <string_view>

#include "core/files.hpp"

namespace depthline {

/// Any bytes as text for XML or HTML, in an element or a quoted attribute. What XML cannot hold (control characters
/// other than tab and line ends, and bytes that are not UTF-8) becomes U+FFFD.
std::string escaped(std::string_view text);

/// A relative path as a URL, which is safe in a quoted attribute and never reads as a scheme, a query or a fragment.
std::string urlOf(const Path& relative);

}  // namespace depthline
