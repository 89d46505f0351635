#include "scene/shader_table.hpp"

namespace depthline::declare {

std::vector<Parameter> withShader(Words help, std::vector<Parameter> members) {
  std::vector<Parameter> values{flag("", "", ""), number("", "", unbounded, "").moving(), color("", "", "").moving()};
  for (const int components : {2, 3, 4}) values.push_back(vector(components, "", "", unbounded, "").moving());
  members.insert(members.begin(), {file("path", help).needed(),
                                   map("uniforms", "Values by the name of the uniform.", either("", "", "", values)),
                                   map("textures", "Image files by the name of the sampler2D.", file("", ""))});
  return members;
}

}  // namespace depthline::declare
