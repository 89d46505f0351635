#include "head/head.hpp"

#include "core/resources.hpp"

extern "C" const depthline::Resource depthlineHead;

namespace depthline {

std::string_view builtInHeadGlb() { return {depthlineHead.begin, depthlineHead.end}; }

}  // namespace depthline
