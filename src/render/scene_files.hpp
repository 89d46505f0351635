#pragma once

#include <map>
#include <set>

#include "core/cube.hpp"
#include "gl/program.hpp"
#include "scene/setting.hpp"

namespace depthline {

/// Which row of an image has the texture coordinate 0.
enum class Origin { Top, Bottom };

/// The shaders, images and tables that one scene names, each read once. Errors are InputErrors that name the file.
class SceneFiles {
 public:
  struct Lut {
    Cube cube;
    gl::Buffer entries{"lut"};
    gl::Texture view{"lut"};  ///< A samplerBuffer
  };

  /// With mipmaps and straight alpha. It repeats beyond its edges.
  const gl::Texture& image(const std::string& path, Origin origin = Origin::Top);
  const Lut& lut(const std::string& path);

  /// Puts the GLSL of `shader`, a group made by declare::withShader, next among the recipe's files.
  void addShader(gl::Recipe& recipe, const Setting& shader);

  /// Whether that GLSL has this word in it, outside comments.
  bool mentions(const Setting& shader, const std::string& word);

  /// Sets the `uniforms` and `textures` of such a group.
  void bindShader(gl::Program& program, const Setting& shader, const Moment& moment, Origin origin);

 private:
  struct Glsl {
    std::string text;
    std::set<std::string> words;
  };
  const Glsl& glsl(const Setting& shader);

  std::map<std::pair<std::string, Origin>, gl::Texture> images_;
  std::map<std::string, Lut> luts_;
  std::map<std::string, Glsl> shaders_;
};

}  // namespace depthline
