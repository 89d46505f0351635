#include "render/depth_look.hpp"

#include "render/uniforms.hpp"

namespace depthline {

void DepthLook::prepare(const Shot& shot, bool /*precise*/) {
  fromRelief_ = shot["depth"]["blur"].number(shot.moment) > 0 || vec2(shot["depth"]["repeat"].vector()) != vec2(1);
  if (fromRelief_) relief_.update(shot);
}

void DepthLook::supply(const Shot& shot, Fusion& fusion) {
  if (fromRelief_) {
    fusion.define("FROM_RELIEF");
    return fusion.add("depth/source.glsl", [&](gl::Program& program) { relief_.bind(program); });
  }
  fusion.define("CURVE", shot["depth"]["curve"].integer());
  source_.draw(shot, fusion.canvas());
  fusion.add("depth/source.glsl", [&](gl::Program& program) {
    program.set("depthBuffer", source_.buffer());
    setUniforms(program, "depth", shot["depth"], shot.moment);
  });
}

}  // namespace depthline
