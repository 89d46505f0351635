#pragma once

#include <algorithm>

#include "face/animate.hpp"
#include "face/motion_file.hpp"
#include "model/measure.hpp"
#include "model/performance.hpp"
#include "support/catch.hpp"
#include "support/glb_builder.hpp"
#include "support/scratch.hpp"

namespace depthline {

using Names = std::vector<std::string>;

inline const Names arkitNames{"jawOpen", "mouthClose", "mouthPucker", "eyeBlinkLeft", "eyeLookUpLeft", "browInnerUp"};
inline const Names oculusNames{"viseme_PP", "viseme_FF", "viseme_SS", "viseme_aa", "viseme_oh", "viseme_ou"};
constexpr FaceOptions mouthOnly{.blinks = 0, .gaze = 0, .brows = 0, .head = 0};

/// Node 0 has a triangle for each target, whose first corner the target moves from z = 0 to 1.
inline GlbBuilder gauges(const Names& names) {
  std::vector<vec3> corners;
  GlbBuilder::Targets targets;
  for (const std::string& name : names) {
    targets.emplace_back(name, std::vector(3 * names.size(), vec3(0))).second[corners.size()].z = 1;
    corners.insert(corners.end(), {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
  }
  GlbBuilder file;
  file.node(file.mesh(corners, {}, targets), R"(, "name": "Head")");
  return file;
}

inline Performance performanceOf(const GlbBuilder& file, const Motion& motion = {}) {
  return Performance(loadModelFromBytes(file.glb(), "head.glb"), motion);
}

inline Performance speaking(const GlbBuilder& file, const Clip& lipSync, const Motion& motion = {}) {
  Performance performance = performanceOf(file, motion);
  performance.addLipSync(lipSync);
  return performance;
}

/// The weight of one of the targets of `gauges`.
inline float gauge(const Performance& performance, size_t target, double time) {
  return performance.pose(time).at(0).positions().at(3 * target).z;
}

inline std::vector<vec3> verticesAt(const Performance& performance, double time) {
  return placedPositions(performance.pose(time).at(0));
}

inline const Track<float>& trackOf(const Clip& clip, const std::string& name) {
  return clip.morphs.at(std::ranges::find(clip.morphs, name, &MorphTrack::name) - clip.morphs.begin()).weight;
}

/// Sounds and their seconds, at one loudness.
inline Utterance saying(const std::vector<std::pair<Viseme, double>>& sounds, float loudness = 1) {
  Utterance utterance;
  for (const auto& [viseme, seconds] : sounds) {
    utterance.cues.push_back({utterance.duration, utterance.duration + seconds, viseme});
    utterance.duration += seconds;
    utterance.loudness.resize(std::llround(utterance.duration * Utterance::loudnessRate),
                              viseme == Viseme::Sil ? 0 : loudness);
  }
  return utterance;
}

/// Every viseme in turn, at the pace of speech.
inline Utterance chatter(double seconds) {
  std::vector<std::pair<Viseme, double>> sounds(std::llround(seconds / 0.08));
  for (size_t at = 0; at < sounds.size(); ++at) sounds[at] = {static_cast<Viseme>(at * 4 % 15), 0.08};
  return saying(sounds);
}

inline ClipFile fileOf(std::string_view bytes) {
  const Scratch scratch;
  return loadMotionFile(scratch.write("take.dat", bytes));
}

}  // namespace depthline
