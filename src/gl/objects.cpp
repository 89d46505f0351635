#include "gl/objects.hpp"

namespace depthline::gl {
namespace {

/// Names are not objects, and take no label, until they have been bound.
GLuint create(GLenum kind) {
  GLuint name = 0;
  switch (kind) {
    case GL_BUFFER:
      glGenBuffers(1, &name);
      glBindBuffer(GL_COPY_WRITE_BUFFER, name);
      break;
    case GL_FRAMEBUFFER:
      glGenFramebuffers(1, &name);
      glBindFramebuffer(GL_FRAMEBUFFER, name);
      break;
    case GL_RENDERBUFFER:
      glGenRenderbuffers(1, &name);
      glBindRenderbuffer(GL_RENDERBUFFER, name);
      break;
    case GL_VERTEX_ARRAY:
      glGenVertexArrays(1, &name);
      glBindVertexArray(name);
      break;
    case GL_PROGRAM:
      return glCreateProgram();
    default:
      glGenTextures(1, &name);
      glBindTexture(kind, name);
  }
  return name;
}

bool isTexture(GLenum kind) { return kind == GL_TEXTURE_2D || kind == GL_TEXTURE_BUFFER; }

/// Textures are made and filled on a unit that no program samples, so that doing so disturbs no binding.
void useSpareUnit() { glActiveTexture(GL_TEXTURE0); }

}  // namespace

Object::Object(GLenum kind, const char* label) : kind_(kind), name_(create(kind)) {
  glObjectLabel(isTexture(kind) ? GL_TEXTURE : kind, name_, -1, label);
}

Object::~Object() {
  if (kind_ == GL_BUFFER) glDeleteBuffers(1, &name_);
  if (kind_ == GL_FRAMEBUFFER) glDeleteFramebuffers(1, &name_);
  if (kind_ == GL_RENDERBUFFER) glDeleteRenderbuffers(1, &name_);
  if (kind_ == GL_VERTEX_ARRAY) glDeleteVertexArrays(1, &name_);
  if (kind_ == GL_PROGRAM) glDeleteProgram(name_);
  if (isTexture(kind_)) glDeleteTextures(1, &name_);
}

void Buffer::reserve(size_t bytes) {
  if (bytes <= capacity_) return;
  bind(GL_COPY_WRITE_BUFFER);
  glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_COPY);
  capacity_ = bytes;
}

void Buffer::upload(std::span<const std::byte> bytes) {
  bind(GL_COPY_WRITE_BUFFER);
  glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
  capacity_ = bytes.size();
}

void Buffer::zero(size_t bytes) {
  reserve(bytes);
  bind(GL_COPY_WRITE_BUFFER);
  glClearBufferSubData(GL_COPY_WRITE_BUFFER, GL_R8UI, 0, static_cast<GLsizeiptr>(bytes), GL_RED_INTEGER,
                       GL_UNSIGNED_BYTE, nullptr);
}

void Buffer::read(size_t offset, std::span<std::byte> into) const {
  bind(GL_COPY_READ_BUFFER);
  glGetBufferSubData(GL_COPY_READ_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(into.size()),
                     into.data());
}

void Texture::renew(GLenum target, GLenum format) {
  useSpareUnit();
  object_ = Object(target, label_);
  target_ = target;
  format_ = format;
}

void Texture::allocate(GLenum format, ivec2 size, int levels) {
  if (format == format_ && size == size_) return;
  renew(GL_TEXTURE_2D, format);
  size_ = size;
  glTexStorage2D(target_, levels, format, size.x, size.y);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
  glTexParameteri(target_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(target_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::upload(GLenum channels, GLenum type, const void* pixels) {
  useSpareUnit();
  bind();
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexSubImage2D(target_, 0, 0, 0, size_.x, size_.y, channels, type, pixels);
}

void Texture::view(const Buffer& buffer, GLenum format) {
  if (format != format_) renew(GL_TEXTURE_BUFFER, format);
  useSpareUnit();
  bind();
  glTexBuffer(target_, format, buffer.name());
}

}  // namespace depthline::gl
