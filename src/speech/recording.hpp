#pragma once

#include <functional>
#include <memory>

#include "media/audio.hpp"

namespace depthline {

/// Sound that can be read from its start any number of times, each time in any format.
using Recording = std::function<std::unique_ptr<AudioSource>(AudioFormat)>;

/// A file that is read through `openAudio`, and not before it is needed.
inline Recording recordingOf(const Path& path) {
  return [path](AudioFormat format) { return openAudio(path, format); };
}

}  // namespace depthline
