#include "model/framing.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "model/head.hpp"
#include "model/posing.hpp"

namespace depthline {
namespace {

constexpr float fill = 0.8F;         ///< Of the view. The sheet's perspective enlarges what is near by up to 15%.
constexpr float faceDepth = 0.44F;   ///< From the nose to just before the ears, in head heights
constexpr float leastDepth = 0.05F;  ///< For flat things, in view heights
constexpr float clearance = 0.02F;   ///< Before the nearest point, as a share of the depth range

/// What the camera is fitted to.
struct Subject {
  std::vector<Pose> poses;
  std::vector<std::vector<uint32_t>> vertices;  ///< Of each part
  std::optional<float> headHeight;              ///< Before placement, if the subject is a face

  template <class Visit>
  void forEachPoint(const Pose& pose, const mat4& view, const Visit& visit) const {
    for (size_t part = 0; part < pose.size(); ++part) {
      const mat4 matrix = view * pose[part].transform;
      for (const uint32_t vertex : vertices[part]) visit(vec3(matrix * vec4(pose[part].positions()[vertex], 1)));
    }
  }

  Box bounds(const Pose& pose, const mat4& view) const {
    Box box;
    forEachPoint(pose, view, [&](vec3 point) { box.add(point); });
    return box;
  }

  Box bounds(const mat4& view) const {
    Box box;
    for (const Pose& pose : poses) forEachPoint(pose, view, [&](vec3 point) { box.add(point); });
    return box;
  }
};

/// The head and shoulders.
Box bustOf(const Box& head) {
  const float height = head.size().y;
  return {head.lower - vec3(0.5F, 0.9F, 0.5F) * height, head.upper + vec3(0.5F, 0, 0.5F) * height};
}

std::vector<std::vector<uint32_t>> verticesIn(const Pose& pose, const std::optional<Box>& region) {
  std::vector<std::vector<uint32_t>> vertices;
  for (const Part& part : pose) {
    vertices.push_back(usedVertices(*part.surface));
    if (!region) continue;
    const std::vector<vec3> points = placedPositions(part);
    std::erase_if(vertices.back(), [&](uint32_t vertex) { return !region->contains(points[vertex]); });
  }
  return vertices;
}

Subject subjectOf(const Performance& performance, Frame frame, const Placement& placement) {
  const Model& model = performance.model();
  const Pose rest = poseModel(model, Stance(model));
  Subject subject{performance.framingPoses(placement)};
  if (const auto head = frame == Frame::Whole ? std::nullopt : findHead(model, rest, frame != Frame::Auto)) {
    subject.vertices = verticesIn(rest, frame == Frame::Bust ? bustOf(*head) : *head);
    if (frame != Frame::Bust) subject.headHeight = head->size().y;
    if (subject.bounds(rest, mat4(1)).size().y > 0) return subject;
  }
  return {std::move(subject.poses), verticesIn(rest, std::nullopt)};
}

/// The z, in the view, between which depth is kept.
struct Slab {
  float front = -infinity;
  float back = infinity;
};

/// `window` is half the view's size, and `headHeight` is as the view's depth measures it.
Slab slabOf(const Subject& subject, const mat4& view, vec2 window, std::optional<float> headHeight) {
  Slab slab;
  for (const Pose& pose : subject.poses) {
    const Box box = subject.bounds(pose, view);
    float back = headHeight ? std::max(box.lower.z, box.upper.z - faceDepth * *headHeight) : box.centre().z;
    // Most of what is seen stays, even behind the brim of a hat or an outstretched arm.
    const float most = Relief(pose, view, box.lower, box.upper).behind(headHeight ? 0.6F : 0.85F);
    if (most >= box.lower.z) back = std::min(back, most - 0.15F * (box.upper.z - most));
    slab.back = std::min(slab.back, back);
    slab.front = std::max({slab.front, box.upper.z, Relief(pose, view, -window, window).behind(0)});
  }
  slab.back = std::min(slab.back, slab.front - leastDepth * 2 * std::min(window.x, window.y));
  slab.front += clearance * (slab.front - slab.back);
  return slab;
}

/// How far from its target a camera stands when the user does not say.
float standOff(const Subject& subject, const mat4& view, float aspect, const LensKeys& keys, const Slab& slab) {
  if (!keys.fov) {
    if (keys.near) return slab.front + *keys.near;
    if (keys.far) return slab.back + *keys.far;
    return std::max(slab.front, 0.F) + 2 * glm::length(subject.bounds(view).size());
  }
  const float slope = std::tan(glm::radians(*keys.fov) / 2) * fill;
  float distance = slab.front + 0.1F * (slab.front - slab.back);
  for (const Pose& pose : subject.poses) {
    subject.forEachPoint(pose, view, [&](vec3 point) {
      distance = std::max(distance, point.z + std::max(std::abs(point.x) / aspect, std::abs(point.y)) / slope);
    });
  }
  return distance;
}

void checkKeys(const LensKeys& keys) {
  if (keys.height && keys.fov) throw InputError("the camera has both height and fov; keep one");
  if (keys.height && !(*keys.height > 0))
    throw InputError("the camera's height is {}, but must be above 0", *keys.height);
  if (keys.fov && !(*keys.fov > 0 && *keys.fov < 180)) {
    throw InputError("the camera's fov is {}, but must be between 0 and 180 degrees", *keys.fov);
  }
}

void checkAim(vec3 position, vec3 target) {
  if (glm::distance(position, target) > 0) return;
  throw InputError("the camera's position and target are both [{}, {}, {}]; they must differ", target.x, target.y,
                   target.z);
}

Lens checked(const Lens& lens) {
  checkAim(lens.position, lens.target);
  if (!(lens.near < lens.far))
    throw InputError("the camera's near ({}) must be less than its far ({})", lens.near, lens.far);
  if (lens.fov > 0 && lens.near <= 0)
    throw InputError("the camera's near is {}, but with a fov it must be above 0", lens.near);
  return lens;
}

}  // namespace

Lens fitLens(const Performance& performance, Frame frame, float aspect, const LensKeys& keys,
             const Placement& placement) {
  checkKeys(keys);
  Lens lens{.height = keys.height.value_or(1), .fov = keys.fov.value_or(0)};
  if (keys.position && keys.target && keys.near && keys.far && (keys.height || keys.fov)) {
    return checked({*keys.position, *keys.target, *keys.near, *keys.far, lens.height, lens.fov});
  }

  const Subject subject = subjectOf(performance, frame, placement);
  const Box world = subject.bounds(mat4(1));
  if (!std::isnormal(glm::length(world.size()))) {
    throw InputError("{} cannot be framed: as placed, its size is {}", performance.model().source,
                     glm::length(world.size()));
  }
  lens.target = keys.target.value_or(world.centre());
  if (keys.position) checkAim(*keys.position, lens.target);
  const vec3 backward = keys.position ? glm::normalize(*keys.position - lens.target) : vec3(0, 0, 1);
  // The camera's axes, but centred on the target.
  const mat4 view = Lens{vec3(0), -backward}.view() * Placing{-lens.target}.matrix();

  const Box seen = subject.bounds(view);
  const vec3 reach = glm::max(-seen.lower, seen.upper);
  if (!keys.height) lens.height = 2 * std::max({reach.y, reach.x / aspect, 1e-3F * reach.z}) / fill;
  std::optional<float> headHeight = subject.headHeight;
  if (headHeight) *headHeight *= glm::length(backward * mat3(placement.matrix()));
  const Slab slab = slabOf(subject, view, vec2(aspect, 1) * lens.height / 2.F, headHeight);
  const float depth = slab.front - slab.back;

  // A camera that the planes would put on or past its target stands a little before it.
  const float distance = keys.position ? glm::distance(*keys.position, lens.target)
                                       : std::max(standOff(subject, view, aspect, keys, slab), 0.01F * depth);
  lens.position = keys.position.value_or(lens.target + backward * distance);
  lens.near = keys.near.value_or(distance - slab.front);
  lens.far = keys.far.value_or(distance - slab.back);
  if (!keys.far && lens.far <= lens.near) lens.far = lens.near + depth;
  if (!keys.near && lens.near >= lens.far) lens.near = lens.far - depth;
  if (!keys.near && keys.fov) lens.near = std::max(lens.near, 0.01F * lens.far);
  return checked(lens);
}

}  // namespace depthline
