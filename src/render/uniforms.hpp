#pragma once

#include "gl/program.hpp"
#include "scene/setting.hpp"

namespace depthline {

/// Gives the uniform `name` the setting's value: a group fills a struct and a list an array, member by member.
void setUniforms(gl::Program& program, const std::string& name, const Setting& setting, const Moment& moment);

inline float luminanceOf(vec3 color) { return glm::dot(color, vec3(0.2126F, 0.7152F, 0.0722F)); }

}  // namespace depthline
