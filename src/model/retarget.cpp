#include "model/retarget.hpp"

#include <glm/matrix.hpp>

namespace depthline {
namespace {

/// Takes a node's own values to portable ones.
struct Conversion {
  quat before{1, 0, 0, 0};
  quat after{1, 0, 0, 0};
  mat4 places{1};
};

Conversion conversionOf(const Model& model, int index) {
  const Node& node = model.nodes[index];
  Conversion conversion;
  for (int above = node.parent; above >= 0; above = model.nodes[above].parent) {
    conversion.before = glm::normalize(model.nodes[above].rest.rotation) * conversion.before;
    conversion.places = model.nodes[above].rest.matrix() * conversion.places;
  }
  conversion.after = glm::conjugate(conversion.before * glm::normalize(node.rest.rotation));
  const float height = (conversion.places * vec4(node.rest.translation, 1)).y;
  if (height > 0) conversion.places = Placing{.scale = vec3(1 / height)}.matrix() * conversion.places;
  return conversion;
}

NodeMotion converted(NodeMotion motion, const Conversion& conversion) {
  for (quat& rotation : motion.rotation.values) rotation = conversion.before * rotation * conversion.after;
  std::vector<vec3>& places = motion.translation.values;
  for (size_t at = 0; at < places.size(); ++at) {
    const bool tangent = motion.translation.interpolation == Interpolation::Cubic && at % 3 != 1;
    places[at] = conversion.places * vec4(places[at], tangent ? 0 : 1);
  }
  motion.scale = {};
  return motion;
}

}  // namespace

NodeMotion toPortable(NodeMotion motion, const Model& model, int node) {
  return converted(std::move(motion), conversionOf(model, node));
}

NodeMotion fromPortable(NodeMotion motion, const Model& model, int node) {
  const auto [before, after, places] = conversionOf(model, node);
  return converted(std::move(motion), {glm::conjugate(before), glm::conjugate(after), glm::inverse(places)});
}

}  // namespace depthline
