#pragma once

#include <vector>

#include "gl/objects.hpp"

namespace depthline::gl {

/// Fills `buffer`, and makes it an attribute of the bound vertex array.
template <class Vector>
void feed(GLuint attribute, Buffer& buffer, const std::vector<Vector>& values) {
  buffer.upload(std::as_bytes(std::span(values)));
  buffer.bind(GL_ARRAY_BUFFER);
  glVertexAttribPointer(attribute, Vector::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(attribute);
}

}  // namespace depthline::gl
