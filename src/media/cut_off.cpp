#include "media/cut_off.hpp"

extern "C" {
#include <libavutil/intreadwrite.h>
}

#include <fstream>

#include "media/decoder.hpp"

namespace depthline {
namespace {

/// libav passes over a WAV's header when the file is shorter, and goes by the file.
double wavSeconds(const Path& path, double decoded) {
  // What a program writes when it cannot go back to fill the length in.
  constexpr uint32_t leastPlaceholder = 0x7fff0000;
  std::string start(8, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  const uint32_t bytes = AV_RL32(start.data() + 4);
  if (!start.starts_with("RIFF") || bytes >= leastPlaceholder) return 0;
  return decoded * bytes / static_cast<double>(file_size(path));
}

/// 0 if the header does not say.
double statedSeconds(const Path& path, AVMediaType type, double decoded) {
  const Decoder decoder(path, type);
  const AVFormatContext& container = decoder.container();
  const AVStream& stream = decoder.stream();
  if (container.iformat->name == std::string_view("wav")) return wavSeconds(path, decoded);
  if (container.duration_estimation_method == AVFMT_DURATION_FROM_BITRATE) return 0;
  if (stream.duration > 0) return static_cast<double>(stream.duration) * av_q2d(stream.time_base);
  const bool isStreams = container.nb_streams == 1 && container.duration > 0;
  return isStreams ? static_cast<double>(container.duration - std::max<int64_t>(container.start_time, 0)) / AV_TIME_BASE
                   : 0;
}

void noteIfCutOff(const Path& path, AVMediaType type, double seconds, const Notify& notify) {
  // More than a codec's delay and padding.
  constexpr double slack = 0.25;
  if (const double stated = statedSeconds(path, type, seconds); stated > seconds + slack) {
    notify(fmt::format("{} seems to be cut off: it holds {:.2f} s of the {:.2f} s that its header gives", path.string(),
                       seconds, stated));
  }
}

}  // namespace

void noteIfSoundIsCutOff(const Path& path, double seconds, const Notify& notify) {
  noteIfCutOff(path, AVMEDIA_TYPE_AUDIO, seconds, notify);
}

void noteIfVideoIsCutOff(const Path& path, double seconds, const Notify& notify) {
  noteIfCutOff(path, AVMEDIA_TYPE_VIDEO, seconds, notify);
}

}  // namespace depthline
