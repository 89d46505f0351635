#include "regress/suite.hpp"

#include <fnmatch.h>

#include "jobs/overwrite.hpp"
#include "regress/folder.hpp"
#include "regress/take.hpp"

namespace depthline {
namespace {

constexpr std::string_view sceneSuffix = ".test.json";

/// The name of the test that a file such as NAME.0042.png would belong to.
std::optional<std::string> ownerOf(Path file) {
  if (file.extension() != ".png") return std::nullopt;
  const std::string number = file.replace_extension().extension();
  if (number.size() < 5 || number.find_first_not_of("0123456789", 1) != std::string::npos) return std::nullopt;
  return file.replace_extension();
}

std::string sceneFileOf(std::string name) { return name += sceneSuffix; }

}  // namespace

Suite::Suite(SuiteRequest request) : request_(std::move(request)) {
  std::vector<std::string> all;
  std::set<std::string> files;
  if (std::error_code absent; is_regular_file(request_.folder, absent)) {
    if (!request_.folder.native().ends_with(sceneSuffix)) {
      throw InputError("found the file {}; expected a folder, or a scene named NAME{}", request_.folder.string(),
                       sceneSuffix);
    }
    files.insert(request_.folder.filename());
    request_.folder = request_.folder.has_parent_path() ? request_.folder.parent_path() : ".";
  } else {
    files = filesUnder(request_.folder, request_.report);
  }
  for (const std::string& file : files) {
    if (file.ends_with(sceneSuffix)) {
      all.push_back(file.substr(0, file.size() - sceneSuffix.size()));
      if (selects(all.back())) scenes_.push_back(all.back());
    } else if (const auto owner = ownerOf(file); owner && selects(*owner)) {
      unclaimed_[file] = *owner;
    }
  }
  if (all.empty()) throw InputError("{} has no scenes named NAME{}", request_.folder.string(), sceneSuffix);
  if (scenes_.empty()) {
    throw InputError("--filter: \"{}\" matches no test; they are {}", request_.filter, listed(all, 20));
  }
}

bool Suite::selects(const std::string& name) const {
  const auto matches = [&](const Path& path) { return fnmatch(request_.filter.c_str(), path.c_str(), 0) == 0; };
  const Path file = sceneFileOf(name);
  return matches(name) || matches(Path(name).filename()) || matches(file) || matches(file.filename());
}

std::vector<Result> Suite::run(Renderer& renderer, const Listener& listener, const Notify& notify) {
  Assets assets;
  Verdicts verdicts(listener);
  for (const std::string& name : scenes_) {
    try {
      runScene(name, renderer, assets, verdicts,
               [&](const std::string& words) { notify(fmt::format("{}: {}", name, words)); });
    } catch (const InputError& error) {
      // There is no telling which references it needs.
      std::erase_if(unclaimed_, [&](const auto& entry) { return entry.second == name; });
      verdicts.add([failure = Result{sceneFileOf(name), Result::Status::Failed, error.what()}] { return failure; });
    }
  }
  for (const auto& entry : unclaimed_) {
    verdicts.add([&] { return Result{entry.first, Result::Status::Stale, "no scene uses it; it can be deleted"}; });
  }
  return verdicts.finish();
}

void Suite::runScene(const std::string& name, Renderer& renderer, Assets& assets, Verdicts& verdicts,
                     const Notify& notify) {
  auto started = Result::Clock::now();
  Take take(request_.folder / sceneFileOf(name), request_.overrides, assets, notify);
  const Scene& scene = take.film().scene();
  const Tolerance tolerance = toleranceOf(scene);
  const Provenance provenance = provenanceOf(take.film(), renderer.device());
  for (const Path& input : scene.inputs()) unclaimed_.erase(std::filesystem::relative(input, request_.folder));
  for (const int64_t frame : take.frames()) {
    const std::string file = fmt::format("{}.{:04}.png", name, frame);
    unclaimed_.erase(file);
    if (request_.update) refuseToOverwrite(scene, request_.folder / file);
    verdicts.add(
        [this, file, tolerance, provenance,
         picture = blamingScene(scene, [&] { return take.draw(renderer, frame); })]() mutable {
          return check(file, renderedSpecimen(std::move(picture), provenance), tolerance);
        },
        started);
    started = Result::Clock::now();
  }
}

Result Suite::check(const std::string& name, const Specimen& actual, const Tolerance& tolerance) const {
  const Path file = request_.folder / name;
  const Specimen reference = readSpecimen(file, "the reference");
  Result result = judge(name, reference, actual, tolerance);
  if (result.status == Result::Status::Failed && request_.update && !is_directory(file)) {
    actual.save(file);
    result.status = Result::Status::Updated;
  }
  keepEvidence(result, reference, actual, request_.report);
  return result;
}

}  // namespace depthline
