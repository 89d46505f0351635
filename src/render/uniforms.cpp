#include "render/uniforms.hpp"

namespace depthline {

void setUniforms(gl::Program& program, const std::string& name, const Setting& setting, const Moment& moment) {
  if (setting.items.empty()) return program.set(name, setting.at(moment));
  for (const Setting& item : setting.items) {
    std::string inner = name;
    inner += setting.is(Kind::List) ? "[" + item.key + "]" : "." + item.key;
    setUniforms(program, inner, item, moment);
  }
}

}  // namespace depthline
