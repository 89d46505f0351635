#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/signals.hpp"
#include "cli/watch.hpp"
#include "core/text.hpp"
#include "jobs/overwrite.hpp"
#include "jobs/render_job.hpp"

namespace depthline {
namespace {

FrameRange parseFrames(const std::string& words) {
  const auto ends = split(words, '-');
  const auto first = parseNumber<int64_t>(trimmed(ends.front()));
  const auto last = parseNumber<int64_t>(trimmed(ends.back()));
  if (ends.size() > 2 || !first || !last || *last < *first) {
    throw InputError("--frames: found \"{}\"; expected a frame or FIRST-LAST, such as 0-59", words);
  }
  return {*first, *last};
}

double parseTime(const std::string& words) {
  constexpr double day = 86400;
  const auto seconds = parseNumber<double>(trimmed(words));
  if (!seconds || !(*seconds >= 0 && *seconds <= day)) {
    throw InputError("--time: found \"{}\"; expected seconds from 0 to {}, such as 1.5", words, day);
  }
  return *seconds;
}

void render(const Scene& scene, const RenderRequest& request, const RenderFlags& flags, Console& console,
            const std::function<void()>& poll) {
  const auto started = std::chrono::steady_clock::now();
  Stages stages("loading");
  Assets assets;
  RenderJob job(scene, request, assets, console.notifier());

  stages.enter("opening the device");
  Renderer renderer(flags.device);
  stages.enter("opening the output");
  if (flags.stats) renderer.timeWith(stages);
  const OutputPlan& plan = job.plan();
  const int64_t frames = job.frameCount();
  const std::string& device = renderer.device().renderer;
  console.status(fmt::format("Rendering {} frame{} of {}x{} on {}", frames, frames == 1 ? "" : "s", plan.width,
                             plan.height, device));
  console.event("start", {{"frames", frames}, {"width", plan.width}, {"height", plan.height}, {"renderer", device}});

  deferInterrupts();
  job.run(renderer, [&](int64_t done) {
    throwIfInterrupted();
    poll();
    console.progress(done, frames);
  });

  if (flags.stats) console.stats(stages, frames);
  console.done(flags.output, started, {{"frames", frames}});
}

}  // namespace

Shard parseShard(const std::string& words) {
  const auto terms = split(words, '/');
  const int index = parseNumber<int>(trimmed(terms.front())).value_or(-1);
  const int count = parseNumber<int>(trimmed(terms.back())).value_or(0);
  if (terms.size() != 2 || index < 0 || index >= count) {
    throw InputError("--shard: found \"{}\"; expected K/N with K from 0 to N - 1, such as 0/4", words);
  }
  return {index, count};
}

void renderCommand(const RenderFlags& flags, Console& console) {
  RenderRequest request{flags.output};
  if (flags.frames) request.frames = parseFrames(*flags.frames);
  if (flags.time) request.time = parseTime(*flags.time);
  if (flags.shard) request.shard = parseShard(*flags.shard);
  request.resume = flags.resume;
  request.mayPair = !flags.stats;
  if (flags.scene.transcript) refuseToOverwrite({*flags.scene.transcript}, flags.output);
  if (flags.output == "-" && std::exchange(console.json, false)) {
    throw InputError("--json and -o - both write to standard output; leave one out");
  }
  if (!flags.watch) return render(flags.scene.load(), request, flags, console, [] {});
  if (flags.output == "-") throw InputError("--watch writes its output again and again; name a file in place of -");
  watch(flags.scene, console, [&](const Scene& scene, auto& poll) { render(scene, request, flags, console, poll); });
}

}  // namespace depthline
