#include "jobs/lipsync_job.hpp"

#include "face/clip_writer.hpp"
#include "jobs/narration.hpp"
#include "jobs/overwrite.hpp"
#include "speech/rhubarb.hpp"

namespace depthline {

double exportLipSync(const Scene& scene, const Path& output, Assets& assets, const Notify& notify) {
  const std::string format = extensionOf(output);
  if (format != ".glb" && format != ".json" && format != ".csv") {
    throw InputError("{}: unknown format; expected .glb for a clip, .json for Rhubarb cues or .csv for weights",
                     output.string());
  }
  refuseToOverwrite(scene.inputs(), output);
  Narration narration(scene, assets, notify);
  if (format == ".json") {
    writeFile(output, rhubarbJson(narration.utterance()));
  } else {
    writeFile(output, (format == ".glb" ? clipGlb : clipCsv)(narration.lipSync()));
  }
  return narration.duration();
}

}  // namespace depthline
