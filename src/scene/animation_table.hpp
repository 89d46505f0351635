#pragma once

#include "scene/setting.hpp"

namespace depthline {

/// The objects that may stand for a value of `moving`: three groups, each known by the key of its first member.
std::vector<Parameter> animationTable(const Parameter& moving);

/// From a setting of one of those groups.
MovingValue movingValueOf(const Setting& setting);

}  // namespace depthline
