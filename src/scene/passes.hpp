#pragma once

#include <string_view>

#include "scene/parameter.hpp"

namespace depthline {

/// What a post pass reads, which decides the signature of its function in shaders/post/TYPE.glsl.
enum class Reads {
  Pixel,    ///< Its own pixel only
  Reduced,  ///< Also the whole frame, reduced and blurred
};

/// The variant of all post passes.
Parameter passTable();

Reads readsOf(std::string_view type);

}  // namespace depthline
