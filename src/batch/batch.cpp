#include "batch/batch.hpp"

#include "batch/checker.hpp"
#include "batch/cores.hpp"
#include "batch/row_renderer.hpp"
#include "batch/workers.hpp"
#include "core/text.hpp"

namespace depthline {
namespace {

using Status = RowResult::Status;

void requireIds(const Manifest& manifest, const std::vector<std::string>& wanted) {
  std::vector<std::string> ids(manifest.size());
  for (size_t row = 0; row < ids.size(); ++row) ids[row] = manifest.idOf(row);
  for (const std::string& id : wanted) {
    if (std::ranges::count(ids, id) == 0) {
      throw InputError(R"(--only: no row has the id "{}"; the nearest is "{}")", id, nearest(id, ids));
    }
  }
}

RowResult checked(const Manifest& manifest, size_t index, const Path& folder, Checker& checker) {
  RowResult row{index, manifest.idOf(index), manifest.placeOf(index)};
  try {
    row.name = manifest.nameOf(index);
    const Scene scene = manifest.sceneOf(index, folder / row.name);
    row.speaks = scene["say"] || scene["audio"];
    row.message = scene[scene["say"] ? "say" : "text"].text;
    row.record.inputs = checker.check(scene, folder / row.name);
  } catch (const InputError& error) {
    row.status = Status::Failed;
    row.reason = error.what();
  }
  return row;
}

/// Empty if every file is as it was written.
std::string damageTo(const Record& record, const Path& folder) {
  for (const auto& [name, digest] : record.files) {
    try {
      if (Digests().ofFile(folder / name) != digest) return name + " is damaged";
    } catch (const InputError&) {
      return name + " is missing";
    }
  }
  return "";
}

}  // namespace

Batch::Batch(const Manifest& manifest, BatchOptions options) : manifest_(manifest), options_(std::move(options)) {
  if (std::error_code absent; exists(options_.folder, absent) && !is_directory(options_.folder, absent)) {
    throw InputError("-o: {} is a file; a batch is written to a folder", options_.folder.string());
  }
  requireIds(manifest, options_.only);
  try {
    devices_ = devicesFor(options_.device);
  } catch (const MachineError&) {
    // Checking and reporting can do without.
    noDevice_ = std::current_exception();
  }

  Checker checker;
  for (size_t index = options_.shard; index < manifest.size(); index += options_.shards) {
    RowResult& row = rows_.emplace_back(checked(manifest, index, options_.folder, checker));
    const bool wanted = options_.only.empty() || std::ranges::count(options_.only, row.id) > 0;
    if (row.status == Status::Failed) {
      if (!wanted) row.status = Status::Pending;
    } else if (wanted && options_.force) {
      row.reason = "forced";
    } else {
      compareWithFolder(row);
    }
    if (wanted && row.status == Status::Pending) due_.push_back(rows_.size() - 1);
  }
}

/// Only a new version of this machine's own renderer counts: what other kinds of machine made stays good.
bool Batch::driverChangedSince(const Record& record) const {
  const auto kindOf = [](const std::string& renderer) { return split(renderer, '(')[0]; };
  return std::ranges::any_of(devices_, [&](const gl::Device& device) {
    return kindOf(device.renderer) == kindOf(record.renderer) && device.version != record.driver;
  });
}

void Batch::compareWithFolder(RowResult& row) const {
  const Path path = options_.folder / recordPathOf(row.name);
  std::error_code absent;
  std::optional<Record> record = is_regular_file(path, absent) ? parseRecord(readFile(path)) : std::nullopt;
  row.reason = !record                               ? "new"
               : record->inputs != row.record.inputs ? "changed"
               : driverChangedSince(*record)         ? "the driver has changed"
                                                     : damageTo(*record, options_.folder);
  if (!record || !row.reason.empty()) return;
  row.status = Status::Unchanged;
  row.record = std::move(*record);
}

Crew Batch::crew() const {
  if (noDevice_) std::rethrow_exception(noDevice_);
  return {devices_, usableCores(), options_.jobs, due()};
}

void Batch::render(const Crew& crew, const Staging& staging, const BatchWatcher& watcher) {
  const auto deskOf = [&](size_t task) { return staging.path() / std::to_string(task); };
  const auto end = [&](size_t task, Status status, double seconds) {
    RowResult& row = rows_[due_[task]];
    row.status = status;
    row.seconds = seconds;
    std::error_code ignored;
    std::filesystem::remove_all(deskOf(task), ignored);
    watcher.ended(row);
  };
  std::optional<RowRenderer> renderer;  // Each worker fills its own copy

  WorkOrder order{due(), crew.workers, options_.timeout};
  order.perform = [&](int worker, size_t task) {
    if (!renderer) {
      crew.takeShare(worker);
      renderer.emplace(std::to_string(crew.deviceOf(worker).index), staging);
    }
    return textOf(renderer->render(manifest_, rows_[due_[task]], deskOf(task)));
  };
  order.started = [&](size_t task, int process) { watcher.started(rows_[due_[task]], process); };
  order.done = [&](size_t task, const std::string& reply, double seconds) {
    rows_[due_[task]].record = parseRecord(reply).value_or(Record());
    end(task, Status::Rendered, seconds);
  };
  order.failed = [&](size_t task, const std::string& cause, double seconds) {
    rows_[due_[task]].reason = cause;
    end(task, Status::Failed, seconds);
  };
  order.poll = watcher.poll;
  runInWorkers(order);
}

}  // namespace depthline
