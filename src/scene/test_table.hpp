#pragma once

#include "scene/parameter.hpp"

namespace depthline {

Parameter testTable();

}  // namespace depthline
