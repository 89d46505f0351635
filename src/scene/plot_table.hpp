#pragma once

#include "scene/setting.hpp"

namespace depthline {

Parameter plotTable();

/// In millimetres. A paper with a name stands upright.
vec2 paperOf(const Setting& plot);

}  // namespace depthline
