#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/stages.hpp"
#include "gl/objects.hpp"

namespace depthline::gl {

/// Which files make a program, and what is defined before them.
struct Recipe {
  /// Paths within shaders/: one .comp file, or a .vert and a .frag. Each has the .glsl files before it as a preamble.
  std::vector<std::string> files;
  std::map<std::string, std::string> defines;

  /// The text of those of `files` that are the user's. Each is part of the stage that the next of our files ends, and
  /// makes a failure to compile or link an InputError.
  std::map<std::string, std::string> userFiles;

  /// The uniforms of the user's that will be set. A program keeps their values, so a use that leaves one out needs a
  /// program of its own.
  std::vector<std::string> given;

  auto operator<=>(const Recipe&) const = default;  // NOLINT(modernize-use-nullptr): it compares with 0
};

/// A linked program. Setting a uniform that it does not use does nothing, since compilers drop those.
class Program {
 public:
  explicit Program(const Recipe& recipe);

  /// Takes as many components as the uniform has, converted to its type.
  void set(const std::string& name, const glm::dvec4& value);
  void set(const std::string& name, double value) { set(name, glm::dvec4(value)); }
  template <int Length, class Number>
  void set(const std::string& name, const glm::vec<Length, Number>& value) {
    glm::dvec4 padded(0);
    for (int i = 0; i < Length; ++i) padded[i] = value[i];
    set(name, padded);
  }
  void set(const std::string& name, const mat4& value);

  /// Binds the texture too, so this must follow any use of another program.
  void set(const std::string& name, const Texture& texture);

  bool uses(const std::string& name) const { return uniforms_.contains(name); }

  /// A sampler that has never been set reads black.
  void use() const;

  /// Runs enough work groups for this many invocations. Whatever comes next sees what they wrote.
  void dispatch(ivec2 invocations, int layers = 1) const;

 private:
  struct Uniform {
    GLint location;
    GLenum type;
    int unit;
  };

  void listUniforms();
  const Uniform* find(const std::string& name) const;

  Object object_;
  std::map<std::string, Uniform> uniforms_;
  std::vector<int> unsetUnits_;
};

/// Compiles each recipe once.
class Programs {
 public:
  Stages* stages = nullptr;  ///< If set, it is told where the time goes

  Program& operator[](const Recipe& recipe);

  /// Starts a stage of `stages`, once the device has finished the last one, whose name it returns.
  std::string enter(std::string_view stage) const;

 private:
  std::map<Recipe, Program> programs_;
};

}  // namespace depthline::gl
