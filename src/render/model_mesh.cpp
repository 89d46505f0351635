#include "render/model_mesh.hpp"

#include "gl/attributes.hpp"
#include "model/measure.hpp"

namespace depthline {
namespace {

/// `seen` is the bounds of the models in the camera's space.
Lens opened(Lens lens, const Box& seen) {
  const float extent = glm::length(seen.size());
  if (!std::isnormal(extent)) return lens;
  const float slack = 0.01F * extent;
  if (!lens.farCuts) lens.far = std::max(lens.far, slack - seen.lower.z);
  if (!lens.nearCuts) lens.near = std::min(lens.near, -slack - seen.upper.z);
  if (!lens.nearCuts && lens.fov > 0) lens.near = std::max(lens.near, 1e-3F * lens.far);
  return lens;
}

template <class Value>
void append(std::vector<Value>& all, const std::vector<Value>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

}  // namespace

void ModelMesh::update(const Shot& shot) {
  pose_ = shot.pose;
  const mat4 view = shot.lens.view();
  std::vector<vec3> inView;
  std::vector<vec3> normals;
  std::vector<vec3> inModel;
  std::vector<vec2> uvs;
  std::vector<vec4> colors;
  for (const Part& part : pose_) {
    append(inView, placedPositions(part, view));
    const mat3 turn = normalMatrix(view * part.transform);
    for (const vec3& normal : normals_.of(part)) normals.push_back(turn * normal);
    for (const vec3& position : part.positions()) inModel.emplace_back(part.toModel * vec4(position, 1));
    append(uvs, part.surface->uvs);
    append(colors, part.surface->colors);
    uvs.resize(inView.size(), vec2(0));
    colors.resize(inView.size(), vec4(1));
  }

  Box seen;
  for (const vec3& position : inView) seen.add(position);
  projection_ = opened(shot.lens, seen).projection(shot.aspect());
  const mat4 toClip = cropTo(Canvas::whole(shot.size)) * projection_ * view;
  culler_.start(true);
  runs_.clear();
  for (const Part& part : pose_) {
    const size_t first = culler_.indices().size();
    culler_.add(part, toClip);
    if (culler_.indices().size() > first) runs_.push_back({&part, first, culler_.indices().size() - first});
  }

  glBindVertexArray(vertexArray_.name());
  gl::feed(0, attributes_[0], inView);
  gl::feed(1, attributes_[1], normals);
  gl::feed(2, attributes_[2], inModel);
  gl::feed(3, attributes_[3], uvs);
  gl::feed(4, attributes_[4], colors);
  indices_.upload(std::as_bytes(std::span(culler_.indices())));
  indices_.bind(GL_ELEMENT_ARRAY_BUFFER);
}

void ModelMesh::draw(const Run& run) const {
  glBindVertexArray(vertexArray_.name());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  const auto* offset = reinterpret_cast<const void*>(run.firstIndex * sizeof(uint32_t));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(run.indices), GL_UNSIGNED_INT, offset);
}

}  // namespace depthline
