#include "jobs/render_job.hpp"

#include <atomic>
#include <future>

#include "jobs/overwrite.hpp"
#include "jobs/plan.hpp"
#include "jobs/turns.hpp"
#include "media/frame_pattern.hpp"
#include "media/frame_writer.hpp"
#include "media/image_sink.hpp"
#include "plot/svg.hpp"

namespace depthline {
namespace {

FrameRange framesOf(const RenderRequest& request, OutputKind kind, const Film& film) {
  if (request.time) {
    if (kind == OutputKind::Video) throw InputError("--time makes one still; write a .png, or choose --frames");
    const auto frame = static_cast<int64_t>(*request.time / film.rate().timeOf(1) + Rate::slack);
    return {frame, frame};
  }
  const FrameRange frames = request.frames.value_or(FrameRange{0, kind == OutputKind::Still ? 0 : film.frames() - 1});
  if (frames.last >= film.frames()) {
    throw InputError("--frames: found {}; the scene has frames 0 to {}", frames.last, film.frames() - 1);
  }
  if (kind == OutputKind::Still && frames.count() > 1) {
    throw InputError("{} holds one frame, not {}; a name such as frames/%04d.png makes a sequence",
                     request.output.string(), frames.count());
  }
  return frames;
}

void checkWayOfWriting(const RenderRequest& request, const OutputPlan& plan) {
  if (plan.kind == OutputKind::Sequence) return;
  if (request.resume) {
    throw InputError("--resume takes a sequence, such as frames/%04d.png; --shard renders a video in parts");
  }
  if (request.shard && plan.file->sound.empty()) {
    throw InputError("--shard cannot split {}; .mp4, .webm, .mov, .mkv or frames/%04d.png would do",
                     request.output.string());
  }
}

void writeBands(Renderer& renderer, const OutputPlan& plan, int64_t frame, FrameWriter& writer,
                const std::function<void()>& beforeWriting) {
  const int band = plan.kind == OutputKind::Video ? plan.height : renderer.bandHeight();
  for (int top = 0; top < plan.height; top += band) {
    Picture picture = writer.borrow();
    renderer.draw(top, band, picture);
    beforeWriting();
    writer.write(frame, std::move(picture));
  }
}

void writePlot(Renderer& renderer, const OutputPlan& plan, int64_t frame, const std::function<void()>& beforeWriting) {
  const Shot& shot = renderer.shot();
  const auto [points, perLine] = renderer.trace(shot["plot"]["occlusion"].flag());
  const auto pattern = findFramePattern(plan.path);
  const std::string stamp = pattern ? "<!-- " + plan.stamp + " -->\n" : "";
  const std::string svg = stamp + plotSvg(*shot.scene, shot.moment, points, perLine);
  beforeWriting();
  writeFile(pattern ? pattern->pathOf(frame) : plan.path, svg);
}

}  // namespace

RenderJob::RenderJob(const Scene& scene, const RenderRequest& request, Assets& assets, const Notify& notify)
    : plan_(planOf(scene, request.output, notify)),
      film_(blamingScene(scene,
                         [&] {
                           return Film(scene, {plan_.width, plan_.height}, assets, notify);
                         })),
      whole_(framesOf(request, plan_.kind, film_)),
      frames_(whole_),
      time_(request.time),
      mayPair_(request.mayPair) {
  refuseToOverwrite(scene, request.output);
  checkWayOfWriting(request, plan_);
  if (plan_.kind == OutputKind::Sequence) {
    plan_.stamp = "depthline " + digestOf(fmt::format("{} {}", assets.digests().ofScene(scene), time_.value_or(-1)));
  }
  if (request.shard) takeShard(*request.shard, assets.digests().ofScene(scene));
  if (request.resume) keepFinishedFrames(notify);
  // The keys of a moving camera may contradict each other at any time.
  for (int64_t frame = frames_.first; frame <= frames_.last; ++frame) {
    blamingScene(scene, [&] { film_.lensAt(time_.value_or(plan_.rate.timeOf(frame))); });
  }
  if (!plan_.file->sound.empty()) {
    sound_ = film_.sound(notify);
    return;
  }
  if (plan_.kind == OutputKind::Video && (scene["audio"] || scene["say"] || scene["music"])) {
    notify(fmt::format("{} holds no sound", plan_.file->extension));
  }
  if (!film_.titles().trackCues().empty()) {
    notify(fmt::format("captions.track: {} can't hold a subtitle track; captions.srt writes a file beside it",
                       plan_.file->extension));
  }
}

void RenderJob::takeShard(Shard shard, const std::string& digest) {
  if (shard.count > whole_.count()) {
    throw InputError("--shard: found {} parts, but there are only {} frames", shard.count, whole_.count());
  }
  const auto startOf = [&](int64_t index) { return whole_.first + whole_.count() * index / shard.count; };
  frames_ = {startOf(shard.index), startOf(shard.index + 1) - 1};
  if (plan_.kind != OutputKind::Video) return;
  const std::string whole = digestOf(fmt::format("{} {} {} {}", digest, plan_.codec->name, whole_.first, whole_.last));
  plan_.part = {whole, shard.index, shard.count, frames_.first, frames_.count()};
}

void RenderJob::keepFinishedFrames(const Notify& notify) {
  const FramePattern pattern = findFramePattern(plan_.path).value_or(FramePattern());
  std::vector<std::string> foreign;
  for (int64_t frame = frames_.first; frame <= frames_.last; ++frame) {
    const Path path = pattern.pathOf(frame);
    if (hasStamp(path, plan_)) {
      kept_.insert(frame);
    } else if (std::error_code absent; std::filesystem::exists(path, absent)) {
      foreign.push_back(path.filename());
    }
  }
  if (!foreign.empty())
    notify("--resume: replacing frames that are cut off or from another scene: " + listed(foreign, 3));
}

/// A software renderer leaves cores idle in its serial steps and at the end of every parallel one.
bool RenderJob::gainsByPairing(const Renderer& renderer) const {
  constexpr int64_t fewestFrames = 24;
  const auto remembers = [](const Step& step) { return step.reads == Reads::Earlier; };
  return renderer.device().software && std::thread::hardware_concurrency() > 1 && frameCount() >= fewestFrames &&
         plan_.height <= largestTile(plan_.width).y &&
         std::ranges::none_of(stepsOf(film_.scene()["post"].items), remembers);
}

void RenderJob::run(Renderer& renderer, const std::function<void(int64_t)>& progress) {
  std::optional<FrameWriter> writer;
  if (!plan_.isPlot()) writer.emplace(plan_, std::move(sound_), film_.titles().trackCues());
  std::mutex mutex;
  std::atomic<int64_t> done = 0;
  const auto report = [&] {
    const std::lock_guard lock(mutex);
    progress(done);
  };
  // One frame may take hundreds of shots, and the caller need not wait for them all to give up.
  const Shots shots = [&](double time) {
    report();
    const std::lock_guard lock(mutex);
    return film_.shotAt(time);
  };

  Turns turns(frames_.count());
  const auto drawFrames = [&](Renderer& with) {
    with.start(film_.scene(), shots, plan_.format);
    for (; const auto piece = turns.take(); turns.end()) {
      const int64_t frame = frames_.first + *piece;
      const auto awaitTurn = [&] { turns.await(*piece), report(); };
      if (kept_.contains(frame)) {
        turns.await(*piece);
        continue;
      }
      with.begin(time_.value_or(plan_.rate.timeOf(frame)));
      writer ? writeBands(with, plan_, frame, *writer, awaitTurn) : writePlot(with, plan_, frame, awaitTurn);
      ++done;
    }
  };
  const auto drawFramesAnew = [&] {
    Renderer second(renderer.context().sibling());
    drawFrames(second);
  };

  std::future<void> paired;
  if (mayPair_ && gainsByPairing(renderer))
    paired = std::async(std::launch::async, [&] { turns.guard(drawFramesAnew); });
  turns.guard([&] { drawFrames(renderer); });
  turns.await(frames_.count());
  if (done > 0) progress(done);
  if (writer) writer->finish();
  // Images are numbered on the film's clock, but a video starts its own.
  const FrameRange shown = plan_.kind == OutputKind::Video ? whole_ : FrameRange{0, film_.frames() - 1};
  film_.titles().writeSrt(plan_.rate.timeOf(shown.first), plan_.rate.timeOf(shown.last + 1));
}

}  // namespace depthline
