#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/signals.hpp"
#include "jobs/overwrite.hpp"
#include "media/join.hpp"

namespace depthline {

void joinCommand(const JoinFlags& flags, Console& console) {
  const auto started = Console::Clock::now();
  const std::vector<Path> parts(flags.parts.begin(), flags.parts.end());
  refuseToOverwrite(parts, flags.output);
  deferInterrupts();
  const int64_t frames = joinParts(parts, flags.output, [&](int64_t done, int64_t total) {
    throwIfInterrupted();
    console.progress(done, total);
  });
  console.done(flags.output, started, {{"frames", frames}});
}

}  // namespace depthline
