#pragma once

#include <string>
#include <string_view>

namespace depthline {

/// What the spellings of one node's name have in common: "mixamorig:Foot_L" and "footLeft" both give "footleft".
std::string nodeKey(std::string_view name);

/// The same for morph targets, which also lose prefixes such as "blendShape1." and "AK_09_".
std::string morphKey(std::string_view name);

/// Whether a morph target's name says that it moves the mouth, eyes or brows.
bool isFacial(std::string_view name);

}  // namespace depthline
