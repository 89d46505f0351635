#include <algorithm>

#include "core/text.hpp"
#include "model/gltf.hpp"

namespace depthline::gltf {
namespace {

Interpolation interpolationOf(const std::string& name) {
  if (name == "STEP") return Interpolation::Step;
  if (name == "LINEAR") return Interpolation::Linear;
  if (name == "CUBICSPLINE") return Interpolation::Cubic;
  throw InputError("the interpolation is \"{}\", but must be STEP, LINEAR or CUBICSPLINE", name);
}

/// `lanes` tracks, whose values are interleaved in the sampler's output.
template <class Value, class Stored = Value>
std::vector<Track<Value>> readTracks(Document& document, const tinygltf::AnimationSampler& sampler, size_t lanes) {
  const Track<Value> blank{readFloats(document, sampler.input, 1), {}, interpolationOf(sampler.interpolation)};
  if (blank.empty() || !std::ranges::is_sorted(blank.times)) throw InputError("it needs key times, in rising order");
  const auto values = readVectors<Stored>(document, sampler.output);
  const size_t wanted = blank.times.size() * lanes * (blank.interpolation == Interpolation::Cubic ? 3 : 1);
  if (values.size() != wanted) {
    throw InputError("it has {} values, but its {} keys need {}", values.size(), blank.times.size(), wanted);
  }
  document.spend(lanes, blank.times.size() * sizeof(float) + sizeof blank);
  std::vector<Track<Value>> tracks(lanes, blank);
  for (size_t at = 0; at < values.size(); ++at) {
    if constexpr (std::is_same_v<Value, quat>) {
      tracks[at % lanes].values.push_back(toQuat(values[at]));
    } else {
      tracks[at % lanes].values.push_back(values[at]);
    }
  }
  return tracks;
}

/// `path` is "weights", or "weights/N" from a pointer to one of them.
void readWeights(Document& document, const tinygltf::AnimationSampler& sampler, std::string_view path, const Node& node,
                 const Model& model, Animation& animation) {
  if (node.mesh < 0 || model.meshes[node.mesh].targetNames.empty()) return;
  const std::vector<std::string>& targets = model.meshes[node.mesh].targetNames;
  const bool all = path == "weights";
  const int first = all ? 0 : parseNumber<int>(split(path, '/').back()).value_or(-1);
  itemAt(targets, first, "morph target");
  int slot = node.firstWeight + first;
  for (Track<float>& track : readTracks<float>(document, sampler, all ? targets.size() : 1)) {
    animation.weights[slot++] = std::move(track);
  }
}

}  // namespace

Animation readAnimation(Document& document, const tinygltf::Animation& source, const Model& model) {
  Animation animation{source.name};
  for (size_t index = 0; index < source.channels.size(); ++index) {
    const tinygltf::AnimationChannel& channel = source.channels[index];
    const std::string& path = channel.target_path;
    const bool weights = path == "weights" || path.starts_with("weights/");
    if (!weights && path != "translation" && path != "rotation" && path != "scale") continue;
    withContext(fmt::format("channel {}", index), [&] {
      const auto& sampler = itemAt(source.samplers, channel.sampler, "sampler");
      const Node& node = itemAt(model.nodes, channel.target_node, "node");
      if (weights) return readWeights(document, sampler, path, node, model, animation);
      NodeMotion& motion = animation.nodes[channel.target_node];
      if (path == "rotation") {
        motion.rotation = std::move(readTracks<quat, vec4>(document, sampler, 1)[0]);
      } else {
        (path == "scale" ? motion.scale : motion.translation) = std::move(readTracks<vec3>(document, sampler, 1)[0]);
      }
    });
  }
  return animation;
}

}  // namespace depthline::gltf
