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
constexpr float faceFill = 0.745F;   ///< Of its height, for a lone face. With the lift, captions clear an open jaw.
constexpr float faceLift = 0.055F;   ///< In view heights

/// The part of a figure that the camera is fitted to.
struct Subject {
  const Figure* figure;
  std::vector<Pose> poses;                      ///< Unplaced
  std::vector<std::vector<uint32_t>> vertices;  ///< Of each part
  std::optional<float> headHeight;              ///< Before placement, if the subject is a face
  bool whole = false;

  template <class Visit>
  void forEachPoint(const Pose& pose, const mat4& view, const Visit& visit) const {
    for (size_t part = 0; part < pose.size(); ++part) {
      const mat4 matrix = view * pose[part].transform;
      const std::vector<vec3>& positions = pose[part].positions();
      for (const uint32_t vertex : vertices[part]) visit(vec3(matrix * vec4(positions[vertex], 1)));
    }
  }

  Box bounds(const Pose& pose, const mat4& view) const {
    Box box;
    forEachPoint(pose, view, [&](vec3 point) { box.add(point); });
    return box;
  }
};

/// Visits the points of every pose at each sampled moment, as `course` places them and as `views` see them.
template <class Visit>
void sweep(const std::vector<Subject>& subjects, std::vector<Placement> Figure::*course, const std::vector<mat4>& views,
           const Visit& visit) {
  for (const Subject& subject : subjects) {
    const Figure& figure = *subject.figure;
    const bool stays = course == &Figure::shown && !subject.whole && subjects.size() == 1;
    const std::vector<Placement>& placements = figure.*course;
    for (size_t i = 0; i < (stays ? 1 : views.size()); ++i) {
      if (i > 0 && placements[i] == placements[i - 1] && views[i] == views[i - 1]) continue;
      const Placement& placement = stays ? figure.placement : placements[i];
      for (const Pose& pose : subject.poses) subject.forEachPoint(placement.apply(pose), views[i], visit);
    }
  }
}

Box shownBounds(const std::vector<Subject>& subjects, const std::vector<mat4>& views) {
  Box box;
  sweep(subjects, &Figure::shown, views, [&](vec3 point) { box.add(point); });
  return box;
}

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

Subject subjectOf(const Figure& figure) {
  const Model& model = figure.performance->model();
  const Frame frame = figure.frame;
  const Pose rest = poseModel(model, Stance(model));
  Subject subject{&figure, figure.performance->framingPoses()};
  if (const auto head = frame == Frame::Whole ? std::nullopt : findHead(model, rest, frame != Frame::Auto)) {
    subject.vertices = verticesIn(rest, frame == Frame::Bust ? bustOf(*head) : *head);
    if (frame != Frame::Bust) subject.headHeight = head->size().y;
    if (subject.bounds(rest, mat4(1)).size().y > 0) return subject;
  }
  return {&figure, std::move(subject.poses), verticesIn(rest, std::nullopt), std::nullopt, true};
}

/// The z, in the view, between which depth is kept.
struct Slab {
  float front = -infinity;
  float back = infinity;
};

/// Deepens the slab for a subject. `window` is half the view's size.
void include(Slab& slab, const Subject& subject, const mat4& view, vec2 window) {
  const Placement& placement = subject.figure->placement;
  std::optional<float> headHeight = subject.headHeight;
  if (headHeight) *headHeight *= glm::length(vec3(0, 0, 1) * mat3(view * placement.matrix()));
  for (const Pose& unplaced : subject.poses) {
    const Pose pose = placement.apply(unplaced);
    const Box box = subject.bounds(pose, view);
    float back = headHeight ? std::max(box.lower.z, box.upper.z - faceDepth * *headHeight) : box.centre().z;
    // Most of what is seen stays, even behind the brim of a hat or an outstretched arm.
    const float most = HeightMap(pose, view, box.lower, box.upper).behind(headHeight ? 0.6F : 0.85F);
    if (most >= box.lower.z) back = std::min(back, most - 0.15F * (box.upper.z - most));
    slab.back = std::min(slab.back, back);
    slab.front = std::max({slab.front, box.upper.z, HeightMap(pose, view, -window, window).behind(0)});
  }
}

Slab slabOf(const std::vector<Subject>& subjects, const std::vector<mat4>& views, vec2 window) {
  Slab slab;
  for (const Subject& subject : subjects) include(slab, subject, views[0], window);
  slab.back = std::min(slab.back, slab.front - leastDepth * 2 * std::min(window.x, window.y));
  sweep(subjects, &Figure::reached, views, [&](vec3 point) { slab.front = std::max(slab.front, point.z); });
  slab.front += clearance * (slab.front - slab.back);
  return slab;
}

/// How far from its target a camera stands when the user does not say. `extent` is the size of what it shows.
float standOff(const std::vector<Subject>& subjects, const std::vector<mat4>& views, float aspect, const LensKeys& keys,
               const Slab& slab, float extent) {
  if (!keys.fov) {
    if (keys.near) return slab.front + *keys.near;
    if (keys.far) return slab.back + *keys.far;
    return std::max(slab.front, 0.F) + 2 * extent;
  }
  const float slope = std::tan(glm::radians(*keys.fov) / 2) * fill;
  float distance = slab.front + 0.1F * (slab.front - slab.back);
  sweep(subjects, &Figure::shown, views, [&](vec3 point) {
    distance = std::max(distance, point.z + std::max(std::abs(point.x) / aspect, std::abs(point.y)) / slope);
  });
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

/// The camera's axes, but centred on its target.
mat4 targetView(const LensKeys& keys, vec3 centre) {
  const vec3 target = keys.target.value_or(centre);
  if (keys.position) checkAim(*keys.position, target);
  const vec3 backward = keys.position ? glm::normalize(*keys.position - target) : vec3(0, 0, 1);
  return Lens{vec3(0), -backward}.view() * Placing{-target}.matrix();
}

/// Gives the lens the planes of `keys`, and in place of those that are left out, `near` or `far`.
Lens withPlanes(Lens lens, const LensKeys& keys, float near, float far) {
  lens.nearCuts = keys.near.has_value();
  lens.farCuts = keys.far.has_value();
  lens.near = keys.near.value_or(near);
  lens.far = keys.far.value_or(far);
  if (!keys.far && lens.far <= std::max(lens.near, keys.fov ? 0 : -infinity)) {
    lens.far = std::max(lens.near, keys.fov ? 0 : -infinity) + far - near;
  }
  if (!keys.near && lens.near >= lens.far) lens.near = lens.far - (far - near);
  if (!keys.near && keys.fov) lens.near = std::max(lens.near, 0.01F * lens.far);

  checkAim(lens.position, lens.target);
  if (!(lens.near < lens.far))
    throw InputError("the camera's near ({}) must be less than its far ({})", lens.near, lens.far);
  if (lens.fov > 0 && lens.near <= 0)
    throw InputError("the camera's near is {}, but with a fov it must be above 0", lens.near);
  return lens;
}

void liftFace(Lens& lens) {
  const float distance = glm::distance(lens.position, lens.target);
  const float height = lens.fov > 0 ? 2 * distance * std::tan(glm::radians(lens.fov) / 2) : lens.height;
  for (vec3* point : {&lens.position, &lens.target}) point->y -= faceLift * height;
}

}  // namespace

Lens fitLens(std::span<const Figure> figures, float aspect, std::span<const LensKeys> keys) {
  const LensKeys& first = keys.front();
  checkKeys(first);
  Lens lens{.height = first.height.value_or(1), .fov = first.fov.value_or(0)};
  if (first.position && first.target && first.near && first.far && (first.height || first.fov)) {
    return movedLens(lens, first);
  }

  std::vector<Subject> subjects;
  for (const Figure& figure : figures) subjects.push_back(subjectOf(figure));
  std::vector<mat4> views(keys.size(), mat4(1));
  const Box world = shownBounds(subjects, views);
  if (!std::isnormal(glm::length(world.size()))) {
    throw InputError("{} cannot be framed: as placed, its size is {}", figures[0].performance->model().source,
                     glm::length(world.size()));
  }
  lens.target = first.target.value_or(world.centre());
  std::ranges::transform(keys, views.begin(), [&](const LensKeys& then) { return targetView(then, world.centre()); });

  const Box seen = shownBounds(subjects, views);
  const vec3 reach = glm::max(-seen.lower, seen.upper);
  const bool loneFace = subjects.size() == 1 && subjects[0].headHeight;
  if (!first.height) {
    lens.height = 2 * std::max({reach.y / (loneFace ? faceFill : fill), reach.x / aspect / fill, 1e-3F * reach.z});
  }
  const Slab slab = slabOf(subjects, views, vec2(aspect, 1) * lens.height / 2.F);

  // A camera that the planes would put on or past its target stands a little before it.
  const float distance = first.position
                             ? glm::distance(*first.position, lens.target)
                             : std::max(standOff(subjects, views, aspect, first, slab, glm::length(seen.size())),
                                        0.01F * (slab.front - slab.back));
  lens.position = first.position.value_or(lens.target + vec3(0, 0, distance));
  if (loneFace && !first.position && !first.target) liftFace(lens);
  return withPlanes(lens, first, distance - slab.front, distance - slab.back);
}

Lens movedLens(const Lens& fitted, const LensKeys& keys) {
  Lens lens{.target = keys.target.value_or(fitted.target),
            .height = keys.height.value_or(fitted.height),
            .fov = keys.fov.value_or(0)};
  lens.position = keys.position.value_or(fitted.position + (lens.target - fitted.target));
  const float retreat = glm::distance(lens.position, lens.target) - glm::distance(fitted.position, fitted.target);
  return withPlanes(lens, keys, fitted.near + retreat, fitted.far + retreat);
}

}  // namespace depthline
