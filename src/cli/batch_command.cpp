#include "cli/batch_command.hpp"

#include <nlohmann/json.hpp>

#include "batch/batch.hpp"
#include "batch/reports.hpp"
#include "cli/signals.hpp"
#include "core/text.hpp"
#include "jobs/overwrite.hpp"
#include "jobs/render_job.hpp"

namespace depthline {
namespace {

using Status = RowResult::Status;

BatchOptions optionsOf(const BatchFlags& flags) {
  constexpr int mostJobs = 512;
  BatchOptions options{.folder = flags.output, .device = flags.device, .only = flags.only, .force = flags.force};
  if (flags.output.empty()) throw InputError("-o: it is empty; expected a folder");
  if (flags.jobs) {
    options.jobs = parseNumber<int>(trimmed(*flags.jobs));
    if (options.jobs < 1 || options.jobs > mostJobs) {
      throw InputError("--jobs: found \"{}\"; expected a whole number from 1 to {}", *flags.jobs, mostJobs);
    }
  }
  if (flags.timeout) {
    options.timeout = parseNumber<double>(trimmed(*flags.timeout));
    if (!(options.timeout > 0)) {
      throw InputError("--timeout: found \"{}\"; expected seconds above 0, such as 120", *flags.timeout);
    }
  }
  if (flags.shard) {
    const Shard shard = parseShard(*flags.shard);
    options.shard = shard.index;
    options.shards = shard.count;
  }
  return options;
}

/// Shards that share a folder each write their own, and no gallery.
struct ReportNames {
  explicit ReportNames(const BatchOptions& options) {
    if (options.shards == 1) return;
    json = fmt::format("shards/{}-of-{}.json", options.shard, options.shards);
    junit = Path(json).replace_extension("xml");
    gallery.clear();
  }

  Path json = "report.json";
  Path junit = "junit.xml";
  Path gallery = "index.html";
};

void tell(const RowResult& row, const BatchFlags& flags, Console& console) {
  const std::string who = row.id.empty() ? row.place : fmt::format("{}, id \"{}\"", row.place, row.id);
  console.event("row", jsonOf(row));
  if (row.status == Status::Failed) console.say(fmt::format("depthline: {}: {}: {}", flags.manifest, who, row.reason));
}

/// A few such rows are likely a sheet's total or footnote. If all are, the words are likely under another header.
void noticeMuteRows(const std::vector<RowResult>& rows, Console& console) {
  std::vector<std::string> mute;
  for (const RowResult& row : rows) {
    if (!row.speaks && row.status != Status::Failed) mute.push_back(row.title());
  }
  if (mute.empty()) return;
  console.notice(std::ranges::any_of(rows, &RowResult::speaks)
                     ? "rows with no speech, though others have some: " + listed(mute, 10)
                     : "no row has speech; --column say=HEADER takes the words from a column");
}

void describeDryRun(const Batch& batch, const BatchFlags& flags, Console& console) {
  for (const RowResult& row : batch.rows()) {
    const bool wanted = flags.only.empty() || std::ranges::count(flags.only, row.id) > 0;
    if (row.status != Status::Pending || !wanted || console.quiet) continue;
    console.answer("row", jsonOf(row), fmt::format("{} ({})", (flags.output / row.name).string(), row.reason));
  }
  console.status(fmt::format("Would render {}; {} unchanged, {} failed", batch.due(),
                             countOf(batch.rows(), Status::Unchanged), countOf(batch.rows(), Status::Failed)));
  console.event("done", totalsOf(batch.rows()));
}

void renderDue(Batch& batch, const Crew& crew, const Staging& staging, const BatchFlags& flags, Console& console) {
  const auto due = static_cast<int64_t>(batch.due());
  const std::string& device = crew.deviceOf(0).renderer;
  console.status(fmt::format("Rendering {} of {} rows with {} worker{} on {}", due, batch.rows().size(), crew.workers,
                             crew.workers == 1 ? "" : "s", device));
  console.event("start", {{"rows", due}, {"workers", crew.workers}, {"renderer", device}});

  int64_t ended = 0;
  std::set<std::string> said;
  console.progress(ended, due, "row");
  const auto onStart = [&](const RowResult& row, int process) {
    console.event("begin", {{"id", row.id}, {"process", process}});
  };
  const auto onEnd = [&](const RowResult& row) {
    for (const std::string& words : row.record.notices) {
      if (said.insert(words).second) console.notice(fmt::format("{}: {}", row.title(), words));
    }
    tell(row, flags, console);
    console.progress(++ended, due, "row");
  };
  batch.render(crew, staging, {onStart, onEnd, throwIfInterrupted});
}

}  // namespace

int batchCommand(const BatchFlags& flags, Console& console) {
  const auto started = Console::Clock::now();
  const BatchOptions options = optionsOf(flags);
  const BaseScene base(flags.scene.file, flags.scene.overrides());
  const ReportNames names(options);
  std::vector<Path> inputs = base.scene().inputs();
  inputs.emplace_back(flags.manifest);
  for (const Path& name : {names.json, names.junit, names.gallery}) {
    if (!name.empty()) refuseToOverwrite(inputs, options.folder / name);
  }
  if (flags.junit) checkJunitName(*flags.junit, inputs);

  const Manifest manifest({flags.manifest, flags.columns, flags.name}, base, console.notifier());
  Batch batch(manifest, options);
  const std::vector<RowResult>& rows = batch.rows();
  for (const RowResult& row : rows) {
    if (row.status != Status::Pending) tell(row, flags, console);
  }
  noticeMuteRows(rows, console);
  if (flags.dryRun) {
    describeDryRun(batch, flags, console);
    return countOf(rows, Status::Failed) == 0 ? 0 : 1;
  }

  const std::optional<Crew> crew = batch.due() > 0 ? std::optional(batch.crew()) : std::nullopt;
  deferInterrupts();
  const Staging staging(options.folder);
  if (crew) renderDue(batch, *crew, staging, flags, console);

  staging.write(names.json, jsonReportOf(rows));
  if (!names.gallery.empty()) {
    const Path source = (std::filesystem::absolute(flags.manifest) / "").lexically_normal().parent_path();
    staging.write(names.gallery, galleryOf(rows, source.filename()));
  }
  if (flags.junit) {
    writeFile(*flags.junit, junitReportOf(rows));
  } else {
    staging.write(names.junit, junitReportOf(rows));
  }
  console.status(fmt::format("{} rendered, {} unchanged, {} failed", countOf(rows, Status::Rendered),
                             countOf(rows, Status::Unchanged), countOf(rows, Status::Failed)));
  console.done(options.folder / (names.gallery.empty() ? names.json : names.gallery), started, totalsOf(rows));
  return countOf(rows, Status::Failed) == 0 ? 0 : 1;
}

}  // namespace depthline
