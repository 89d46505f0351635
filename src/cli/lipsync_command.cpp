#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "jobs/lipsync_job.hpp"
#include "jobs/overwrite.hpp"

namespace depthline {

void lipSyncCommand(const LipSyncFlags& flags, Console& console) {
  const auto started = std::chrono::steady_clock::now();
  std::vector<Override> changes;
  if (flags.scene.transcript) refuseToOverwrite({*flags.scene.transcript}, flags.output);
  if (flags.seed) changes.push_back({"seed", *flags.seed, "--seed"});
  Assets assets;
  const double duration = exportLipSync(flags.scene.load(changes), flags.output, assets, console.notifier());
  console.done(flags.output, started, {{"duration", duration}});
}

}  // namespace depthline
