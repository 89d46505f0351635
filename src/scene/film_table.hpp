#pragma once

#include "scene/setting.hpp"

namespace depthline {

Parameter captionsTable();
Parameter overlaysTable();
Parameter musicTable();

/// The object that a value of `captions` stands for, with every key. Absent if captions are off.
Setting captionsObject(const Setting& captions);

/// The object that a value of `music` stands for, with every key. Absent if there is none.
Setting musicObject(const Setting& music);

}  // namespace depthline
