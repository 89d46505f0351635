#pragma once

#include "scene/parameter.hpp"

namespace depthline {

Parameter backgroundTable();

}  // namespace depthline
