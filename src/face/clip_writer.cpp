#include "face/clip_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/glb.hpp"
#include "face/keys.hpp"

namespace depthline {
namespace {

using nlohmann::json;

/// glTF's numbers for the types of components.
enum Component { UnsignedByte = 5121, Short = 5122, Float = 5126 };

std::vector<float> keyTimes(const Clip& clip) {
  if (clip.duration() <= 0) throw InputError("there is no motion to write: the speech is empty, or every amount is 0");
  // Late in a long clip, a key's 32-bit time is too rough to be rounded up.
  std::vector<float> times(std::llround(clip.duration() * keyRate) + 1);
  for (size_t key = 0; key < times.size(); ++key) times[key] = timeOfKey(static_cast<int64_t>(key));
  return times;
}

/// A glTF file of one scene and one animation.
struct Glb {
  json file{{"asset", {{"version", "2.0"}, {"generator", "depthline"}}}, {"scene", 0}};
  std::string binary;

  static size_t append(json& array, json item) {
    array.push_back(std::move(item));
    return array.size() - 1;
  }

  size_t accessor(std::string_view bytes, size_t count, Component component, json more) {
    more["bufferView"] =
        append(file["bufferViews"], {{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    more["count"] = count;
    more["componentType"] = component;
    if (component != Float) more["normalized"] = true;
    binary += padded(bytes);
    return append(file["accessors"], std::move(more));
  }

  size_t sampler(const std::vector<float>& times, size_t output) {
    const json range{{"type", "SCALAR"}, {"min", json::array({times.front()})}, {"max", json::array({times.back()})}};
    const size_t input = accessor(bytesOf(times), times.size(), Float, range);
    return append(file["animations"][0]["samplers"], {{"input", input}, {"output", output}});
  }

  void animatedNode(json node, const char* path, size_t sampler) {
    const size_t index = append(file["nodes"], std::move(node));
    file["scenes"][0]["nodes"].push_back(index);
    file["animations"][0]["channels"].push_back({{"sampler", sampler}, {"target", {{"node", index}, {"path", path}}}});
  }

  std::string bytes() {
    file["buffers"][0]["byteLength"] = binary.size();
    return glbOf(file.dump(), binary);
  }
};

/// Weights need a mesh to name them: a triangle of no size, with targets that move nothing.
void writeWeights(Glb& glb, const Clip& clip, const std::vector<float>& times) {
  const std::vector<vec3> corners(3, vec3(0));
  const json bounds{{"type", "VEC3"}, {"min", {0, 0, 0}}, {"max", {0, 0, 0}}};
  const json position{{"POSITION", glb.accessor(bytesOf(corners), corners.size(), Float, bounds)}};
  json& mesh = glb.file["meshes"][0];
  mesh["primitives"][0]["attributes"] = position;
  for (const MorphTrack& track : clip.morphs) {
    mesh["primitives"][0]["targets"].push_back(position);
    mesh["extras"]["targetNames"].push_back(track.name);
  }
  std::vector<uint8_t> weights;
  for (const float time : times) {
    for (const MorphTrack& track : clip.morphs) weights.push_back(packWeight(track.weight.at(time)));
  }
  const size_t output = glb.accessor(bytesOf(weights), weights.size(), UnsignedByte, {{"type", "SCALAR"}});
  glb.animatedNode({{"name", "LipSync"}, {"mesh", 0}}, "weights", glb.sampler(times, output));
}

size_t writeRotations(Glb& glb, const Track<quat>& track) {
  std::vector<float> times;
  std::vector<int16_t> components;
  for (size_t key = 0; key < track.times.size(); ++key) {
    if (track.times[key] < 0) continue;
    const quat& value = track.values[key];
    times.push_back(track.times[key]);
    for (const float component : {value.x, value.y, value.z, value.w}) components.push_back(packComponent(component));
  }
  return glb.sampler(times, glb.accessor(bytesOf(components), times.size(), Short, {{"type", "VEC4"}}));
}

void writeTurns(Glb& glb, const Clip& clip) {
  size_t sampler = 0;
  for (size_t joint = 0; joint < clip.turns.size(); ++joint) {
    const Track<quat>& track = clip.turns[joint];
    if (track.empty()) continue;
    const bool repeats =
        joint > 0 && track.times == clip.turns[joint - 1].times && track.values == clip.turns[joint - 1].values;
    if (!repeats) sampler = writeRotations(glb, track);
    glb.animatedNode({{"name", faceJointNames[joint]}}, "rotation", sampler);
  }
}

}  // namespace

std::string clipGlb(const Clip& clip) {
  const std::vector<float> times = keyTimes(clip);
  Glb glb;
  glb.file["animations"][0] = {{"name", clip.name}, {"extras", {{lipSyncKey, true}}}};
  if (!clip.morphs.empty()) writeWeights(glb, clip, times);
  writeTurns(glb, clip);
  return glb.bytes();
}

std::string clipCsv(const Clip& clip) {
  std::string text = "time";
  const auto out = std::back_inserter(text);
  for (const MorphTrack& track : clip.morphs) fmt::format_to(out, ",{}", track.name);
  for (size_t joint = 0; joint < clip.turns.size(); ++joint) {
    if (clip.turns[joint].empty()) continue;
    for (const std::string_view angle : angleNames) fmt::format_to(out, ",{}{}", faceJointNames[joint], angle);
  }
  for (const float time : keyTimes(clip)) {
    fmt::format_to(out, "\n{}", time);
    for (const MorphTrack& track : clip.morphs) fmt::format_to(out, ",{:.3g}", track.weight.at(time));
    for (size_t joint = 0; joint < clip.turns.size(); ++joint) {
      if (clip.turns[joint].empty()) continue;
      const vec3 angles = anglesOf(clip.turns[joint].at(time)) * columnSigns(static_cast<FaceJoint>(joint));
      fmt::format_to(out, ",{:.5f},{:.5f},{:.5f}", angles.x, angles.y, angles.z);
    }
  }
  return text + '\n';
}

}  // namespace depthline
