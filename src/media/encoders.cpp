#include "media/encoders.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace depthline {
namespace {

std::vector<Encoder> makeEncoders() {
  const std::vector<std::string> named{"ultrafast", "superfast", "veryfast", "faster",   "fast",
                                       "medium",    "slow",      "slower",   "veryslow", "placebo"};
  const std::vector<std::string> numbered{"0", "1", "2", "3", "4", "5", "6", "7", "8"};
  std::vector<Encoder> all{
      // x264 would take more frames for a lookahead thread that ours makes needless.
      {"libx264", "h264", {"crf", 18, 51}, {"preset", "veryfast", named}, {}, {"x264-params", "sync-lookahead=0"}},
      // The note that x265 leaves of its settings names the processor, so parts from two machines would not match.
      {"libx265",
       "hevc",
       {"crf", 18, 51},
       {"preset", "superfast", named},
       {},
       {"x265-params", "log-level=error:info=0:sao=0"}},
      {"libaom-av1",
       "av1",
       {"crf", 20, 63},
       {"cpu-used", "8", numbered},
       {{"usage", "realtime"}, {"b", "0"}, {"row-mt", "1"}, {"g", "250"}}},
      {"libvpx-vp9",
       "vp9",
       {"crf", 20, 63},
       {"cpu-used", "6", numbered},
       {{"deadline", "realtime"}, {"b", "0"}, {"row-mt", "1"}, {"g", "250"}, {"lag-in-frames", "0"}}},
      {"prores_aw", "prores", {}, {}, {{"profile", "3"}, {"vendor", "apl0"}}},
      {"prores_aw", "prores4444", {}, {}, {{"profile", "4"}, {"vendor", "apl0"}}},
      {"ffv1", "ffv1", {}, {}, {{"level", "3"}, {"g", "1"}}},
      // Frames are compared by their indices, which is wrong once the palette has changed.
      {"gif", "gif", {}, {}, {{"gifflags", "0"}}},
  };
  for (const std::string codec : {"h264", "hevc", "av1"}) {
    all.push_back({codec + "_nvenc",
                   codec,
                   {"cq", 19, 51},
                   {"preset", "p5", {"p1", "p2", "p3", "p4", "p5", "p6", "p7"}},
                   {{"rc", "vbr"}, {"b", "0"}},
                   {},
                   true});
    all.push_back({codec + "_qsv",
                   codec,
                   {"global_quality", 19, 51},
                   {"preset", "medium", {named.begin() + 2, named.end() - 1}},
                   {},
                   {},
                   true});
  }
  return all;
}

}  // namespace

std::span<const Encoder> encoders() {
  static const std::vector<Encoder> all = makeEncoders();
  return all;
}

const Encoder* findEncoder(std::string_view name) {
  std::string wanted = lowerCase(name);
  if (wanted == "h265") wanted.assign("hevc");
  if (wanted == "prores422") wanted.assign("prores");
  const auto found = std::ranges::find_if(
      encoders(), [&](const Encoder& encoder) { return encoder.codec == wanted || encoder.name == wanted; });
  return found == encoders().end() ? nullptr : &*found;
}

}  // namespace depthline
