#include "gl/program.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/resources.hpp"
#include "core/text.hpp"

namespace depthline::gl {
namespace {

/// Mesa forgets the file number of a #line, so the line number says which file it is too.
constexpr size_t linesPerFile = 1000000;

/// The text of one stage. `#include "path"` brings in a file of shaders/, once.
struct Source {
  std::string text = "#version 430 core\n";
  std::vector<std::string> files;

  size_t start(const std::string& file) {
    text += fmt::format("#line {}\n", files.size() * linesPerFile + 1);
    files.push_back(file);
    return files.size() - 1;
  }

  void addUsers(const std::string& file, std::string_view glsl) {
    start(file);
    for (const std::string_view line : split(glsl, '\n')) {
      // The version is ours to choose, and all that WebGL's extensions add is part of it.
      const bool dropped = trimmed(line).starts_with("#version") || trimmed(line).starts_with("#extension");
      text.append(dropped ? "" : line) += '\n';
    }
  }

  void include(const std::string& file) {
    if (std::ranges::count(files, file) != 0) return;
    const size_t number = start(file);
    int row = 0;
    for (const std::string_view line : split(resource("shaders/" + file), '\n')) {
      ++row;
      if (line.starts_with("#include")) {
        include(std::string(split(line, '"')[1]));
        text += fmt::format("#line {}\n", number * linesPerFile + row + 1);
      } else {
        text.append(line) += '\n';
      }
    }
  }
};

std::string logOf(GLuint name, PFNGLGETSHADERINFOLOGPROC getLog) {
  std::array<char, 4096> log{};
  getLog(name, log.size(), nullptr, log.data());
  return std::string(trimmed(log.data()));
}

/// Drivers start a line of a log with "0:LINE(COLUMN)" or "0(LINE)".
std::string withFileNames(std::string_view log, const std::vector<std::string>& files) {
  std::string named;
  for (const std::string_view line : split(log, '\n')) {
    const size_t end = std::min(line.find_first_of("()", 2), line.size());
    const auto number = line.starts_with('0') && end > 2 ? parseNumber<size_t>(line.substr(2, end - 2)) : std::nullopt;
    if (number && *number / linesPerFile < files.size()) {
      named += fmt::format("\n{}:{}{}", files[*number / linesPerFile], *number % linesPerFile,
                           line.substr(line.find(')', end) + 1));
    } else {
      (named += '\n') += line;
    }
  }
  return named;
}

[[noreturn]] void refuse(const Recipe& recipe, const std::string& log) {
  if (recipe.userFiles.empty()) throw MachineError("the driver refused a shader of {}:{}", listed(recipe.files), log);
  throw InputError("{} does not compile:{}", recipe.userFiles.begin()->first, log);
}

void attach(GLuint program, const Recipe& recipe, GLenum stage, const Source& source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.text.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lasts as long as the program.
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) refuse(recipe, withFileNames(logOf(shader, glGetShaderInfoLog), source.files));
}

GLenum stageOf(std::string_view file) {
  if (file.ends_with(".comp")) return GL_COMPUTE_SHADER;
  if (file.ends_with(".vert")) return GL_VERTEX_SHADER;
  return file.ends_with(".frag") ? GL_FRAGMENT_SHADER : 0;
}

}  // namespace

Program::Program(const Recipe& recipe) : object_(GL_PROGRAM, recipe.files.back().c_str()) {
  Source start;
  for (const auto& [name, value] : recipe.defines) start.text += fmt::format("#define {} {}\n", name, value);
  Source source = start;
  for (const std::string& file : recipe.files) {
    if (const auto users = recipe.userFiles.find(file); users != recipe.userFiles.end()) {
      source.addUsers(file, users->second);
      continue;
    }
    source.include(file);
    if (stageOf(file) != 0) attach(object_.name(), recipe, stageOf(file), std::exchange(source, start));
  }
  glLinkProgram(object_.name());
  GLint linked = 0;
  glGetProgramiv(object_.name(), GL_LINK_STATUS, &linked);
  if (linked == 0) refuse(recipe, "\n" + logOf(object_.name(), glGetProgramInfoLog));
  listUniforms();
}

void Program::listUniforms() {
  GLint count = 0;
  glGetProgramiv(object_.name(), GL_ACTIVE_UNIFORMS, &count);
  int units = 0;
  for (GLint i = 0; i < count; ++i) {
    std::array<char, 256> letters{};
    GLint length = 0;
    GLenum type = 0;
    glGetActiveUniform(object_.name(), i, letters.size(), nullptr, &length, &type, letters.data());
    const std::string first = letters.data();
    const bool sampler = type == GL_SAMPLER_2D || type == GL_SAMPLER_BUFFER || type == GL_UNSIGNED_INT_SAMPLER_BUFFER;
    for (int item = 0; item < length; ++item) {
      const std::string name = item == 0 ? first : fmt::format("{}[{}]", first.substr(0, first.rfind('[')), item);
      const Uniform uniform{glGetUniformLocation(object_.name(), name.c_str()), type, sampler ? ++units : 0};
      if (sampler) glProgramUniform1i(object_.name(), uniform.location, uniform.unit);
      if (type == GL_SAMPLER_2D) unsetUnits_.push_back(uniform.unit);
      uniforms_[name] = uniform;
    }
  }
}

const Program::Uniform* Program::find(const std::string& name) const {
  const auto found = uniforms_.find(name);
  return found == uniforms_.end() ? nullptr : &found->second;
}

void Program::set(const std::string& name, const glm::dvec4& value) {
  const Uniform* uniform = find(name);
  if (uniform == nullptr) return;
  const GLuint program = object_.name();
  const GLint at = uniform->location;
  const vec4 reals = value;
  const ivec4 wholes = glm::clamp(value, -2147483648.0, 2147483647.0);
  switch (uniform->type) {
    case GL_FLOAT:
      return glProgramUniform1fv(program, at, 1, &reals.x);
    case GL_FLOAT_VEC2:
      return glProgramUniform2fv(program, at, 1, &reals.x);
    case GL_FLOAT_VEC3:
      return glProgramUniform3fv(program, at, 1, &reals.x);
    case GL_FLOAT_VEC4:
      return glProgramUniform4fv(program, at, 1, &reals.x);
    case GL_INT_VEC2:
      return glProgramUniform2iv(program, at, 1, &wholes.x);
    case GL_INT_VEC4:
      return glProgramUniform4iv(program, at, 1, &wholes.x);
    case GL_INT:
    case GL_BOOL:
      return glProgramUniform1i(program, at, wholes.x);
    default:
      throw InputError("the uniform {} has a type that a scene cannot set; expected bool, int, float or a vec", name);
  }
}

void Program::set(const std::string& name, const mat4& value) {
  if (const Uniform* uniform = find(name)) {
    glProgramUniformMatrix4fv(object_.name(), uniform->location, 1, GL_FALSE, &value[0].x);
  }
}

void Program::set(const std::string& name, const Texture& texture) {
  if (const Uniform* uniform = find(name)) {
    if (uniform->unit == 0) throw InputError("the uniform {} is given an image; expected it to be a sampler2D", name);
    glActiveTexture(GL_TEXTURE0 + uniform->unit);
    texture.bind();
    std::erase(unsetUnits_, uniform->unit);
  }
}

void Program::use() const {
  glUseProgram(object_.name());
  // Another program's texture would still be there, and might be the very one that is being drawn into.
  for (const int unit : unsetUnits_) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, 0);
  }
}

void Program::dispatch(ivec2 invocations, int layers) const {
  glm::ivec3 group;
  glGetProgramiv(object_.name(), GL_COMPUTE_WORK_GROUP_SIZE, &group.x);
  const ivec2 groups = (invocations + ivec2(group) - 1) / ivec2(group);
  use();
  glDispatchCompute(groups.x, groups.y, layers);
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

Program& Programs::operator[](const Recipe& recipe) {
  if (const auto found = programs_.find(recipe); found != programs_.end()) return found->second;
  const std::string stage = enter("compiling");
  Program& program = programs_.emplace(recipe, recipe).first->second;
  enter(stage);
  return program;
}

std::string Programs::enter(std::string_view stage) const {
  if (stages == nullptr) return {};
  glFinish();
  return stages->enter(stage);
}

}  // namespace depthline::gl
