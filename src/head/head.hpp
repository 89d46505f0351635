#pragma once

#include <string_view>

namespace depthline {

/// The GLB file that tools/head sculpts: in metres, +Y up, facing +Z, with ARKit's morph targets on a node called
/// Head whose origin is the top of the neck. The bytes last as long as the program.
std::string_view builtInHeadGlb();

}  // namespace depthline
