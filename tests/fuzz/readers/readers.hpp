#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace depthline {

/// A reader of users' files, with a little of what is then done with them.
struct Reader {
  std::string name;
  void (*read)(std::string_view bytes);  ///< Whatever the bytes, it returns or throws an InputError
  std::vector<std::string> samples;      ///< Valid, and between them using most of the format
};

std::vector<Reader> readers();

}  // namespace depthline
