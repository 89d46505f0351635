#include "batch/row_renderer.hpp"

#include "batch/poster.hpp"
#include "jobs/digest.hpp"
#include "jobs/render_job.hpp"
#include "media/frame_pattern.hpp"

namespace depthline {
namespace {

/// Late enough for a fade to have begun, and early enough to be cheap to decode.
constexpr double posterTime = 0.4;

}  // namespace

Record RowRenderer::render(const Manifest& manifest, const RowResult& row, const Path& desk) {
  const Path output = desk / row.name;
  const Scene scene = manifest.sceneOf(row.row, output);
  Record record{.inputs = row.record.inputs,
                .poster = row.name,
                .renderer = renderer_.device().renderer,
                .driver = renderer_.device().version};
  const Notify notify = [&](const std::string& words) { record.notices.push_back(words); };
  RenderJob job(scene, {output}, assets_, notify);
  job.run(renderer_, [](int64_t) {});

  const OutputPlan& plan = job.plan();
  record.width = plan.width;
  record.height = plan.height;
  record.frames = job.frameCount();
  record.duration = plan.kind == OutputKind::Still ? 0 : plan.rate.timeOf(record.frames);
  const int64_t shown = std::min(record.frames / 2, plan.rate.framesIn(posterTime));
  if (plan.kind == OutputKind::Video) {
    record.poster = fmt::format("posters/{}.webp", digestOf(row.name.native()));
    writeFile(desk / record.poster, posterOf(output, shown));
  } else if (const auto pattern = findFramePattern(row.name)) {
    record.poster = pattern->pathOf(shown);
  }

  for (const auto& file : std::filesystem::recursive_directory_iterator(desk)) {
    if (file.is_regular_file()) record.files[file.path().lexically_relative(desk)] = Digests().ofFile(file);
  }
  for (const auto& [name, digest] : record.files) staging_.publish(desk / name, name);
  staging_.write(recordPathOf(row.name), textOf(record));
  return record;
}

}  // namespace depthline
