#pragma once

#include "scene/parameter.hpp"

namespace depthline::declare {

/// `members`, after the keys that name a user's GLSL file and give it its uniforms and textures.
std::vector<Parameter> withShader(Words help, std::vector<Parameter> members = {});

}  // namespace depthline::declare
