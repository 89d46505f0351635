#include "jobs/render_job.hpp"

#include "media/frame_writer.hpp"

namespace depthline {
namespace {

OutputRequest outputOf(const Scene& scene, const Path& path) {
  const Setting& output = scene["output"];
  EncoderOptions encoder{.codec = output["codec"].text, .preset = output["preset"].text};
  if (output["crf"]) encoder.crf = output["crf"].number();
  for (const Setting& option : output["options"].items) encoder.raw[option.key] = option.text;
  const Content content = scene["look"].text == "depth" ? Content::Depth : Content::Colour;
  return {path, content, output["width"].integer(), output["height"].integer(), output["fps"].rate(), encoder};
}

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

}  // namespace

RenderJob::RenderJob(const Scene& scene, const RenderRequest& request, Assets& assets, const Notify& notify)
    : plan_(planOutput(outputOf(scene, request.output), notify)),
      film_(blamingScene(scene,
                         [&] {
                           return Film(scene, {plan_.width, plan_.height}, assets, notify);
                         })),
      frames_(framesOf(request, plan_.kind, film_)),
      time_(request.time) {
  refuseToOverwrite(scene.inputs(), request.output);
  // The keys of a moving camera may contradict each other at any time.
  for (int64_t frame = frames_.first; frame <= frames_.last; ++frame) {
    blamingScene(scene, [&] { film_.lensAt(time_.value_or(plan_.rate.timeOf(frame))); });
  }
  if (plan_.kind == OutputKind::Video) {
    sound_ = film_.sound(notify);
  } else if (!film_.titles().trackCues().empty()) {
    notify("captions.track: images can't hold a subtitle track; captions.srt writes a file beside them");
  }
}

void RenderJob::run(Renderer& renderer, const std::function<void(int64_t)>& progress) {
  FrameWriter writer(plan_, std::move(sound_), film_.titles().trackCues());
  renderer.start(
      film_.scene(), [this](double time) { return film_.shotAt(time); }, plan_.format);
  for (int64_t frame = frames_.first; frame <= frames_.last; ++frame) {
    renderer.begin(time_.value_or(plan_.rate.timeOf(frame)));
    const int band = plan_.kind == OutputKind::Video ? plan_.height : renderer.bandHeight();
    for (int top = 0; top < plan_.height; top += band) {
      progress(frame - frames_.first);
      Picture picture = writer.borrow();
      renderer.draw(top, band, picture);
      writer.write(frame, std::move(picture));
    }
  }
  progress(frames_.count());
  writer.finish();
  // Images are numbered on the film's clock, but a video starts its own.
  const FrameRange shown = plan_.kind == OutputKind::Video ? frames_ : FrameRange{0, film_.frames() - 1};
  film_.titles().writeSrt(plan_.rate.timeOf(shown.first), plan_.rate.timeOf(shown.last + 1));
}

}  // namespace depthline
