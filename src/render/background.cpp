#include "render/background.hpp"

#include "render/uniforms.hpp"

namespace depthline {

bool isTransparent(const Scene& scene) { return scene["background"].is(Kind::Choice); }

bool isGraded(const Scene& scene) { return scene["background"].is(Kind::Group) && scene["background"].text != "image"; }

void supplyBackground(Fusion& fusion, SceneFiles& files) {
  const Shot& shot = fusion.shot();
  const Setting& background = shot["background"];
  const std::string& type = background.text;
  std::string file = background.is(Kind::Group) ? type : "flat";
  if (type == "linear" || type == "radial") {
    file = std::string("gradient");
    fusion.define("STOPS", static_cast<int>(background["colors"].items.size()));
    if (type == "radial") fusion.define("RADIAL");
  }
  const gl::Texture* image = type == "image" ? &files.image(background["path"].text) : nullptr;
  fusion.add("background/" + file + ".glsl", [&, image](gl::Program& program) {
    // The one choice, "transparent", has the value 0 in all four components.
    setUniforms(program, "background", background, shot.moment);
    if (image != nullptr) program.set("backgroundImage", *image);
  });
}

}  // namespace depthline
