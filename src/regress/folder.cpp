#include "regress/folder.hpp"

#include "core/error.hpp"
#include "regress/result.hpp"

namespace depthline {

std::set<std::string> filesUnder(const Path& folder, const Path& report) {
  namespace fs = std::filesystem;
  std::set<std::string> names;
  try {
    for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
      std::error_code absent;
      if (!entry->is_directory(absent)) {
        names.insert(entry->path().lexically_relative(folder));
      } else if (fs::equivalent(*entry, report / Result::Evidence::folder, absent)) {
        entry.disable_recursion_pending();
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError("cannot list the folder {}: {}", folder.string(), error.code().message());
  }
  return names;
}

}  // namespace depthline
