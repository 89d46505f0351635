#pragma once

#include <glad/gl.h>

#include <span>
#include <utility>

#include "core/math.hpp"

namespace depthline::gl {

/// The move-only owner of one GL name.
class Object {
 public:
  Object() = default;
  Object(GLenum kind, const char* label);
  Object(Object&& other) noexcept { *this = std::move(other); }
  Object& operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object();

  GLuint name() const { return name_; }

 private:
  GLenum kind_ = 0;
  GLuint name_ = 0;
};

class Buffer {
 public:
  explicit Buffer(const char* label) : object_(GL_BUFFER, label) {}

  /// Makes room for at least `bytes`. The contents are then undefined.
  void reserve(size_t bytes);
  void upload(std::span<const std::byte> bytes);
  void zero(size_t bytes);
  void read(size_t offset, std::span<std::byte> into) const;

  void bind(GLenum target) const { glBindBuffer(target, name()); }
  void bindStorage(GLuint index) const { glBindBufferBase(GL_SHADER_STORAGE_BUFFER, index, name()); }
  GLuint name() const { return object_.name(); }

 private:
  Object object_;
  size_t capacity_ = 0;
};

/// A texture that is filtered linearly and clamped at its edges, unless its owner says otherwise.
class Texture {
 public:
  explicit Texture(const char* label) : label_(label) {}

  /// Gives it 2D storage. The contents last only if the format and size are what they were.
  void allocate(GLenum format, ivec2 size, int levels = 1);
  void upload(GLenum channels, GLenum type, const void* pixels);

  /// Makes it a samplerBuffer over the buffer's present storage.
  void view(const Buffer& buffer, GLenum format);

  void bind() const { glBindTexture(target_, name()); }
  void bindImage(GLuint unit) const { glBindImageTexture(unit, name(), 0, GL_FALSE, 0, GL_READ_WRITE, format_); }
  GLuint name() const { return object_.name(); }
  GLenum format() const { return format_; }
  /// The format of an image of floats, as GLSL names it.
  const char* layout() const { return format_ == GL_R32F ? "r32f" : format_ == GL_RGBA16F ? "rgba16f" : "rgba32f"; }
  ivec2 size() const { return size_; }

 private:
  void renew(GLenum target, GLenum format);

  const char* label_;
  Object object_;
  GLenum target_ = GL_TEXTURE_2D;
  GLenum format_ = 0;
  ivec2 size_{0};
};

/// Must come between drawing into a texture and reading it in a compute shader, which Mesa 22 would not hold back.
inline void finishDrawing() { glFinish(); }

}  // namespace depthline::gl
