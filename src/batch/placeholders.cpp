#include "batch/placeholders.hpp"

namespace depthline {

std::string withPlaceholders(std::string_view text, const Lookup& lookup) {
  std::string result;
  while (!text.empty()) {
    size_t taken = text.starts_with("{{") || text.starts_with("}}") ? 2 : 1;
    std::optional<std::string> value;
    if (text[0] == '{' && taken == 1) {
      const size_t end = text.find_first_of("{}", 1);
      if (end != std::string_view::npos && end > 1 && text[end] == '}') {
        value = lookup(std::string(text.substr(1, end - 1)));
      }
      if (value) taken = end + 1;
    }
    result += value.value_or(std::string(1, text[0]));
    text.remove_prefix(taken);
  }
  return result;
}

}  // namespace depthline
