#pragma once

#include <string>

#include "model/clip.hpp"

namespace depthline {

/// The bytes of an animation-only GLB that holds a clip of `animateFace` exactly, from the start of the audio on.
std::string clipGlb(const Clip& clip);

/// The same as a table, with a row for each key: seconds, weights, then head and eye angles as Live Link Face has them.
std::string clipCsv(const Clip& clip);

}  // namespace depthline
