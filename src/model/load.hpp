#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.hpp"

namespace depthline {

struct Model;

struct LoadOptions {
  bool allowOutsideFiles = false;  ///< Lets a file's URIs lead out of its folder
};

/// Reads a glTF, GLB or VRM file, whatever its extension. Throws an InputError that names it.
std::shared_ptr<const Model> loadModel(const Path& path, const LoadOptions& options = {});

/// The buffers and images that a glTF file keeps in other files, present or not. None for any other kind of file.
std::vector<Path> filesUsedBy(const Path& path, const LoadOptions& options = {});

/// Reads a model that refers to no other file. `source` names it in messages.
std::shared_ptr<const Model> loadModelFromBytes(std::string_view bytes, const std::string& source);

}  // namespace depthline
