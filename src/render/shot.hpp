#pragma once

#include <functional>
#include <memory>

#include "core/depth_map.hpp"
#include "core/overlay.hpp"
#include "model/pose.hpp"
#include "render/canvas.hpp"
#include "scene/scene.hpp"

namespace depthline {

/// All that a frame is made from.
struct Shot {
  const Scene* scene = nullptr;
  ivec2 size{0};
  Moment moment;
  Pose pose;
  Lens lens;
  Overlay overlay;
  std::shared_ptr<const DepthMap> depthMap;  ///< If there is one, it stands in for the pose

  const Setting& operator[](const char* key) const { return (*scene)[key]; }
  Rate rate() const { return (*scene)["output"]["fps"].rate(); }
  int64_t frame() const { return std::llround(moment.time / rate().timeOf(1)); }  ///< The nearest
  bool showsPhotograph() const { return depthMap && depthMap->photograph; }
  float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

/// The shots of one film, by time.
using Shots = std::function<Shot(double time)>;

}  // namespace depthline
