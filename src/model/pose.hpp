#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/image.hpp"
#include "core/math.hpp"

namespace depthline {

/// A base colour texture. It stays encoded until something needs its pixels.
struct Texture {
  std::string name;   ///< For messages
  std::string bytes;  ///< For decodeImage
  int wrapS = 0;      ///< OpenGL's constants, as in glTF
  int wrapT = 0;
  bool nearest = false;
};

struct Material {
  std::string name;
  bool doubleSided = false;
  std::optional<float> cutoff;  ///< Surface whose alpha is below this is cut out
  vec4 color{1};                ///< Linear
  std::shared_ptr<const Texture> texture;
};

/// Triangles of one material. An attribute is either empty or has one entry for each vertex.
struct Surface {
  Material material;
  std::vector<uint32_t> indices;  ///< Three to a triangle, anticlockwise from the front, all in range
  std::vector<vec3> positions;
  std::vector<vec3> normals;
  std::vector<vec2> uvs;     ///< The base colour texture's set, with its KHR_texture_transform applied
  std::vector<vec4> colors;  ///< Linear
};

/// One appearance of a surface. The surface belongs to the model.
struct Part {
  const Surface* surface = nullptr;
  std::shared_ptr<const std::vector<vec3>> moved;  ///< Morphed and skinned positions; null if they are at rest
  mat4 transform{1};                               ///< To the world. A negative determinant reverses the winding.
  int node = -1;                                   ///< In the model
  mat4 toModel{1};                                 ///< `transform` without the model's placement
  int model = 0;                                   ///< Among the scene's

  const std::vector<vec3>& positions() const { return moved ? *moved : surface->positions; }
};

/// One or more models at one instant.
using Pose = std::vector<Part>;

/// Lets `move` change the positions of a part, which it gets in the model's space.
void reshape(Part& part, const std::function<void(std::vector<vec3>&)>& move);

/// The camera that sees the model, in the model's units, with +Y up.
struct Lens {
  vec3 position{0, 0, 1};
  vec3 target{0};
  float near = 0;
  float far = 2;
  float height = 1;      ///< Of the orthographic view, which applies when `fov` is 0
  float fov = 0;         ///< Vertical degrees
  bool nearCuts = true;  ///< False for a plane that was fitted: it scales depth, but hides nothing from the eye
  bool farCuts = true;

  mat4 view() const;
  mat4 projection(float aspect) const;
};

}  // namespace depthline
