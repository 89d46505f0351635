#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace depthline {

/// A row of the tables that cmake/Embed.cmake makes. A null name ends the table.
struct Resource {
  const char* name;
  const char* begin;
  const char* end;
};

std::span<const Resource> allResources();

/// An embedded file of shaders/, configs/ or assets/, by its path in the source tree. It must exist.
std::string_view resource(std::string_view name);

/// The names, without folder and extension, of the embedded files in `folder`, such as "configs".
std::vector<std::string> resourcesIn(std::string_view folder);

}  // namespace depthline
