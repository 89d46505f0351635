#include "model/performance.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "model/names.hpp"
#include "model/posing.hpp"

namespace depthline {
namespace {

constexpr int framingPoseCount = 13;

void moveNode(const Model& model, int node, const NodeMotion& motion, double time, Stance& stance) {
  Placing placing = stance.nodes[node].value_or(model.nodes[node].rest);
  if (!motion.translation.empty()) placing.translation = motion.translation.at(time);
  if (!motion.rotation.empty()) placing.rotation = motion.rotation.at(time);
  if (!motion.scale.empty()) placing.scale = motion.scale.at(time);
  stance.nodes[node] = placing;
}

void addWeight(const std::vector<MorphBind>& binds, float weight, Stance& stance) {
  for (const MorphBind& bind : binds) stance.weights[bind.slot] += weight * bind.weight;
}

void setWeights(const Layer& layer, double time, Stance& stance) {
  for (const Layer::Morph& morph : layer.morphs) {
    for (const MorphBind& bind : morph.binds) stance.weights[bind.slot] = 0;
  }
  for (const Layer::Morph& morph : layer.morphs) addWeight(morph.binds, morph.weight.at(time), stance);
}

void setTurns(const Layer& layer, double time, Stance& stance) {
  for (const Layer::Turn& turn : layer.turns) {
    for (const Hinge& hinge : turn.hinges) stance.turns[hinge.node] = hinge.matrix(turn.rotation.at(time));
  }
}

/// Whether this motion of a node belongs to speech: the mouth's own bones, and the head in a clip that moves the face.
bool speaks(const Model& model, const Layer& layer, int node) {
  const std::string key = nodeKey(model.nodes[node].name);
  const auto has = [&](std::string_view word) { return key.find(word) != std::string::npos; };
  const bool message = layer.fromClip && !layer.morphs.empty();
  return has("jaw") || has("tongue") || has("teeth") || (message && (has("head") || has("neck") || has("eye")));
}

}  // namespace

mat4 Placement::matrix() const {
  const vec3 angles = glm::radians(rotation);
  const quat turn = glm::angleAxis(angles.x, vec3(1, 0, 0)) * glm::angleAxis(angles.y, vec3(0, 1, 0)) *
                    glm::angleAxis(angles.z, vec3(0, 0, 1));
  return Placing{position, turn, scale}.matrix();
}

Pose Placement::apply(Pose pose) const {
  const auto deform = [&](std::vector<vec3>& positions) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    for (vec3& point : positions) {
      point += offset;
      for (const Ripple& ripple : ripples) {
        point[ripple.axis] += ripple.size * std::sin(turn * (ripple.frequency * point[ripple.along] - ripple.phase));
      }
    }
  };
  const mat4 placing = matrix();
  for (Part& part : pose) {
    if (offset != vec3(0) || !ripples.empty()) reshape(part, deform);
    part.transform = placing * part.toModel;
  }
  return pose;
}

Performance::Performance(std::shared_ptr<const Model> model, const Motion& motion)
    : model_(std::move(model)),
      morphs_(*model_),
      start_(motion.start),
      speed_(motion.speed),
      loop_(motion.loop),
      leadIn_(motion.leadIn),
      morphMap_(motion.morphMap) {
  const auto draws = [&](const Node& node) {
    return node.shown && node.mesh >= 0 && !model_->meshes[node.mesh].primitives.empty();
  };
  if (std::ranges::none_of(model_->nodes, draws)) {
    throw InputError("{} has no triangles to draw; points, lines and bare skeletons have no depth", model_->source);
  }
  layers_ = bindMotion(*model_, morphs_, motion, notices_);
}

bool Performance::clipDrivesMouth() const {
  return std::ranges::any_of(layers_, [&](const Layer& layer) {
    return layer.fromClip && partsMovedBy(layer, *model_).contains(FacePart::Mouth);
  });
}

void Performance::addLipSync(const Clip& clip) {
  assert(clip.lipSync);
  Layer layer = bindClip(*model_, morphs_, morphMap_, clip, notices_);
  layer.period = 0;
  if (clipDrivesMouth()) {
    layer.remove(FacePart::Mouth);
    layer.remove(FacePart::Smile);
  }
  layers_.push_back(std::move(layer));
  shareFace(layers_, layers_.size() - 1, *model_);
}

double Performance::duration() const {
  double length = 0;
  double speech = 0;
  for (const Layer& layer : layers_) {
    if (!layer.lipSync) length = std::max(length, layer.period);
    if (layer.lipSync && layer.period > 0) speech = std::max(speech, leadIn_ + layer.period);
  }
  if (length == 0 || speed_ == 0) return speech;
  if (!loop_) length = speed_ > 0 ? length - start_ : start_;
  return std::max(speech, length / std::abs(speed_));
}

double Performance::timeIn(const Layer& layer, double time) const {
  if (layer.lipSync) return time - leadIn_;
  const double moment = start_ + speed_ * time;
  return loop_ && layer.period > 0 ? moment - std::floor(moment / layer.period) * layer.period : moment;
}

Pose Performance::pose(double time, const Placement& placement) const {
  Stance stance(*model_);
  for (const Layer& layer : layers_) {
    const double moment = timeIn(layer, time);
    for (const auto& [node, motion] : layer.nodes) moveNode(*model_, node, motion, moment, stance);
    setWeights(layer, moment, stance);
    setTurns(layer, moment, stance);
  }
  for (const auto& [name, weight] : placement.morphs) addWeight(morphs_.require(name), weight, stance);
  return placement.apply(poseModel(*model_, stance));
}

std::vector<Pose> Performance::framingPoses() const {
  const bool hasFace = std::ranges::any_of(morphs_.names(), isFacial);
  std::vector<Pose> poses;
  bool moves = false;
  for (int step = 0; step == 0 || (moves && speed_ != 0 && step < framingPoseCount); ++step) {
    Stance stance(*model_);
    for (const Layer& layer : layers_) {
      const double moment = speed_ == 0 ? timeIn(layer, 0) : layer.period * step / (framingPoseCount - 1);
      for (const auto& [node, motion] : layer.nodes) {
        if (speaks(*model_, layer, node)) continue;
        moveNode(*model_, node, motion, moment, stance);
        moves = true;
      }
      if (hasFace || layer.fromClip || layer.morphs.empty()) continue;
      setWeights(layer, moment, stance);
      moves = true;
    }
    poses.push_back(poseModel(*model_, stance));
  }
  return poses;
}

}  // namespace depthline
