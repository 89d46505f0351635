#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/files.hpp"

namespace depthline {

/// The defaults suit a video's sound track.
struct AudioFormat {
  int rate = 48000;  ///< Samples a second in each channel
  int channels = 2;
};

/// Sound that is pulled piece by piece from its start, so that memory does not grow with its length.
class AudioSource {
 public:
  virtual ~AudioSource() = default;

  virtual AudioFormat format() const = 0;

  /// Fills `samples`, whose size is a multiple of the channel count, with interleaved values at a full scale of 1.
  /// Returns how many it wrote, which is fewer than asked for only when the sound has ended.
  virtual size_t read(std::span<float> samples) = 0;
};

/// Starts the same sound afresh at each call, for work that takes several passes.
using AudioOpener = std::function<std::unique_ptr<AudioSource>()>;

/// The main sound track of any local file that libav decodes, from its first sample after the codec's delay.
/// Mono keeps its level in every channel, and a downmix cannot clip. A file that is missing, empty or has no sound
/// throws an InputError here; damage further in throws one from `read`.
std::unique_ptr<AudioSource> openAudio(const Path& path, AudioFormat format = {});

/// Finite mono samples, `rate` a second, converted as `openAudio` converts a file's.
std::unique_ptr<AudioSource> openSamples(std::shared_ptr<const std::vector<float>> samples, int rate,
                                         AudioFormat format = {});

/// The length in seconds of what `openAudio` gives. It decodes the whole file, because headers hold estimates, and so
/// it also finds any damage.
double audioDuration(const Path& path);

}  // namespace depthline
