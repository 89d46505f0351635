#pragma once

#include <exception>
#include <string_view>

namespace depthline {

/// The message of one of nlohmann/json's exceptions, without the code in brackets that starts it.
inline std::string_view jsonReason(const std::exception& error) {
  const std::string_view message = error.what();
  return message.substr(message.find("] ") + 2);
}

}  // namespace depthline
