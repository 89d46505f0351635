#include "regress/verdict.hpp"

#include "core/error.hpp"

namespace depthline {

Result judge(std::string name, const Specimen& reference, const Specimen& actual, const Tolerance& tolerance) {
  Result result{std::move(name)};
  if (!reference.save || !actual.save) {
    result.message = reference.fault + (reference.save || actual.save ? "" : "\n") + actual.fault;
    return result;
  }
  const WideImage& before = reference.image;
  const WideImage& now = actual.image;
  if (before.width != now.width || before.height != now.height) {
    result.message = fmt::format("the size is {}x{}, but the reference is {}x{}", now.width, now.height, before.width,
                                 before.height);
  } else {
    const Difference& difference = result.difference.emplace(before, now, tolerance);
    result.message = difference.words();
    if (difference.passes()) result.status = Result::Status::Passed;
  }
  if (result.status == Result::Status::Failed) result.message += changesOf(reference.provenance, actual.provenance);
  return result;
}

void keepEvidence(Result& result, const Specimen& reference, const Specimen& actual, const Path& report) {
  Path stem = Path(Result::Evidence::folder) / result.name;
  if (stem.extension() == ".png") stem.replace_extension();
  const auto keep = [&](const std::string& suffix, const std::function<void(const Path&)>& save) -> Path {
    Path file = stem.string() + suffix;
    std::error_code absent;
    std::filesystem::remove(report / file, absent);
    if (result.status != Result::Status::Failed || !save) return {};
    save(report / file);
    return file;
  };
  std::function<void(const Path&)> saveDiff;
  if (result.difference) {
    saveDiff = [&](const Path& path) {
      writePng(path, diffPicture(reference.image, actual.image, result.difference->level));
    };
  }
  result.evidence = {keep(".reference" + reference.extension, reference.save),
                     keep(".actual" + actual.extension, actual.save), keep(".diff.png", saveDiff)};
}

void Verdicts::add(std::function<Result()> work, Result::Clock::time_point started) {
  // Each holds two images, so the number is small whatever the machine.
  constexpr size_t mostPending = 3;
  pending_.push_back(std::async(std::launch::async, [task = std::move(work), started] {
    Result result = task();
    result.seconds = std::chrono::duration<double>(Result::Clock::now() - started).count();
    return result;
  }));
  leave(mostPending - 1);
}

std::vector<Result> Verdicts::finish() {
  leave(0);
  return std::move(results_);
}

void Verdicts::leave(size_t pending) {
  while (pending_.size() > pending) {
    results_.push_back(pending_.front().get());
    pending_.pop_front();
    listener_(results_.back());
  }
}

}  // namespace depthline
