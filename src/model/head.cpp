#include "model/head.hpp"

#include <algorithm>
#include <cmath>

#include "model/face_joints.hpp"
#include "model/names.hpp"
#include "model/posing.hpp"

namespace depthline {
namespace {

const Primitive& primitiveOf(const Model& model, const Part& part) {
  const auto& primitives = model.meshes[model.nodes[part.node].mesh].primitives;
  return *std::ranges::find(primitives, part.surface, [](const Primitive& primitive) { return &primitive.surface; });
}

/// Around the vertices that facial targets move by much.
Box featureBounds(const Model& model, const Pose& rest) {
  std::vector<bool> facial(model.weights.size());
  for (const Expression& expression : model.expressions) {
    for (const MorphBind& bind : expression.binds) facial[bind.slot] = facial[bind.slot] || isFacial(expression.name);
  }
  Box box;
  for (const Part& part : rest) {
    const Node& node = model.nodes[part.node];
    const std::vector<std::string>& names = model.meshes[node.mesh].targetNames;
    if (names.empty()) continue;
    const auto& targets = primitiveOf(model, part).targets;
    for (size_t target = 0; target < targets.size(); ++target) {
      if (!facial[node.firstWeight + target] && !isFacial(names[target])) continue;
      float most = 0;
      for (const Shift& shift : targets[target]) most = std::max(most, glm::length(shift.offset));
      // Rounding in exporters leaves tiny shifts all over a body.
      for (const Shift& shift : targets[target]) {
        if (glm::length(shift.offset) > 0.3F * most) box.add(part.transform * vec4(part.positions()[shift.vertex], 1));
      }
    }
  }
  return box;
}

std::optional<Box> headByMorphs(const Model& model, const Pose& rest) {
  Box head = featureBounds(model, rest);
  const float reach = std::max(head.size().x, head.size().y);
  if (head.empty() || reach <= 0) return std::nullopt;
  const Box above{head.lower - vec3(0, 0, 2 * reach), head.upper + vec3(0, 4 * reach, 0)};
  const float middle = head.centre().y;
  for (const Part& part : rest) {
    for (const vec3& point : placedPositions(part)) {
      if (above.contains(point)) head.add(point);
    }
  }
  head.lower.y = std::min(head.lower.y, middle - 0.5F * (head.upper.y - middle));
  return head;
}

std::optional<Box> headByJoint(const Model& model, const Pose& rest) {
  const int joint = findJoint(model, FaceJoint::Head);
  if (joint < 0) return std::nullopt;
  const std::vector<bool> inHead = descendantsOf(model, joint);
  Box head;
  for (const Part& part : rest) {
    const int skin = model.nodes[part.node].skin;
    const Primitive* skinned = skin < 0 ? nullptr : &primitiveOf(model, part);
    const std::vector<vec3> points = placedPositions(part);
    for (const uint32_t vertex : usedVertices(*part.surface)) {
      float share = inHead[part.node] ? 1 : 0;
      if (skinned && !skinned->influences.empty()) {
        share = 0;
        for (uint32_t at = skinned->firstInfluence[vertex]; at < skinned->firstInfluence[vertex + 1]; ++at) {
          if (inHead[model.skins[skin].joints[skinned->influences[at].joint]]) share += skinned->influences[at].weight;
        }
      }
      if (share > 0.5F) head.add(points[vertex]);
    }
  }
  // Hair hangs from the head joint, but is no part of the face.
  const float pivot = nodeMatrices(model, Stance(model))[joint][3].y;
  if (pivot < head.upper.y) head.lower.y = std::max(head.lower.y, pivot - 0.6F * (head.upper.y - pivot));
  return head.size().y > 0 ? std::optional(head) : std::nullopt;
}

/// The top of the silhouette, down to where it is narrowest before the shoulders.
std::optional<Box> headByNeck(const Pose& rest, const Box& bounds) {
  const HeightMap relief(rest, mat4(1), bounds.lower, bounds.upper);
  const vec2 cell = relief.cellSize();
  Box sofar;
  std::optional<Box> head;
  float narrowest = infinity;
  for (int row = HeightMap::cells - 1; row >= 0; --row) {
    Box line;
    for (int column = 0; column < HeightMap::cells; ++column) {
      const vec2 place = vec2(bounds.lower) + (vec2(column, row) + 0.5F) * cell;
      if (relief.at(column, row) > -infinity) line.add(vec3(place, relief.at(column, row)));
    }
    if (line.empty()) continue;
    const float width = line.size().x;
    if (head && (width > sofar.size().x || sofar.size().y > 2 * sofar.size().x)) break;
    sofar.add(line.lower);
    sofar.add(line.upper);
    const vec3 size = sofar.size();
    if (size.y > 0.9F * size.x && size.y <= 2 * size.x && width < std::min(0.88F * size.x, narrowest)) {
      narrowest = width;
      head = sofar;
    }
  }
  if (head) head->upper.y = bounds.upper.y;
  return head;
}

struct Profile {
  vec3 nose{0, 0, -infinity};
  std::optional<float> chin;
  bool human = false;  ///< The nose stands out from the cheeks and the eyes as a person's does
};

/// Reads the line down the middle of a head that is known roughly.
Profile profileOf(const Pose& rest, const Box& rough) {
  const float height = rough.size().y;
  const float middle = rough.centre().x;
  const float crown = rough.upper.y;
  const HeightMap relief(rest, mat4(1), {middle - height / 2, crown - 1.6F * height}, {middle + height / 2, crown});
  const vec2 cell = relief.cellSize();
  const auto frontAt = [&](float y) {
    vec3 front(middle, y, -infinity);
    for (int column = -12; column <= 12; ++column) {
      const float x = middle + (column + 0.5F) * cell.x;
      if (relief.at({x, y}) > front.z) front = {x, y, relief.at({x, y})};
    }
    return front;
  };

  Profile profile;
  for (int step = 0; step <= 64; ++step) {
    const vec3 front = frontAt(crown - height * (0.4F + 0.45F * step / 64));
    if (front.z > profile.nose.z) profile.nose = front;
  }
  const vec3 nose = profile.nose;
  if (nose.z == -infinity) return profile;

  // The chin is where the profile falls back fastest, about half as far below the nose as the crown is above it.
  const float span = crown - nose.y;
  const auto depthAt = [&](float y) { return std::max(frontAt(y).z, nose.z - span); };
  float steepest = 0.1F * span;
  for (int step = 0; step <= 64; ++step) {
    const float y = nose.y - span * (0.33F + 0.7F * step / 64);
    const float fall = depthAt(y + 0.03F * span) - depthAt(y - 0.03F * span);
    if (fall <= steepest) continue;
    steepest = fall;
    profile.chin = y;
  }
  const auto standsOut = [&](vec2 offset, float least) {
    const float rise = (nose.z - relief.at(vec2(nose) + offset * span)) / span;
    return rise > least && rise < 0.6F;
  };
  profile.human =
      profile.chin && standsOut({0.22F, 0}, 0.1F) && standsOut({-0.22F, 0}, 0.1F) && standsOut({0, 0.25F}, 0.06F);
  return profile;
}

/// Ends the head at its chin, and makes room for the ears and the skull.
Box refined(Box head, const Profile& profile) {
  if (profile.chin) head.lower.y = *profile.chin;
  const vec3 centre = head.centre();
  const float height = head.size().y;
  const float front = std::max(head.upper.z, profile.nose.z);
  head.add({centre.x - height / 2, centre.y, front - height});
  head.add({centre.x + height / 2, centre.y, front + 0.1F * height});
  return head;
}

}  // namespace

std::optional<Box> findHead(const Model& model, const Pose& rest, bool insist) {
  const Box bounds = boundsOf(rest);
  if (!std::isnormal(bounds.size().x) || !std::isnormal(bounds.size().y)) return std::nullopt;
  std::optional<Box> head = headByMorphs(model, rest);
  const bool upright = bounds.size().y > bounds.size().z;
  if (!head && !upright && !insist) return std::nullopt;
  if (!head) head = headByJoint(model, rest);
  const bool certain = head || insist;
  if (!head) head = headByNeck(rest, bounds);
  if (!head) return std::nullopt;
  const Profile profile = profileOf(rest, *head);
  return certain || profile.human ? std::optional(refined(*head, profile)) : std::nullopt;
}

}  // namespace depthline
