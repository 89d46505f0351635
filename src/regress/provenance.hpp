#pragma once

#include <map>
#include <string>

#include "core/files.hpp"
#include "core/picture.hpp"

namespace depthline {

class Film;
namespace gl {
struct Device;
}

/// What made a picture, besides its scene, by PNG keyword: the program, the renderer, the fonts and so on.
using Provenance = std::map<std::string, std::string>;

Provenance provenanceOf(const Film& film, const gl::Device& device);

/// What `writePng` recorded in these bytes. Empty for any other image.
Provenance recordedIn(std::string_view file);

void writePng(const Path& path, const Picture& picture, const Provenance& provenance = {});

/// Lines, each after a line break, that say what is not the same in the two. Empty if `actual` is.
std::string changesOf(const Provenance& reference, const Provenance& actual);

}  // namespace depthline
