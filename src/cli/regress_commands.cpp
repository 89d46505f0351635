#include "cli/regress_commands.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/signals.hpp"
#include "jobs/overwrite.hpp"
#include "regress/compare.hpp"
#include "regress/reports.hpp"
#include "regress/suite.hpp"
#include "render/renderer.hpp"

namespace depthline {
namespace {

using Status = Result::Status;

Path reportFolder(const VerdictFlags& flags) { return flags.report.value_or("depthline-report"); }

std::vector<Override> toleranceOverrides(const VerdictFlags& flags) {
  std::vector<Override> overrides;
  if (flags.level) overrides.push_back({"test.tolerance.level", *flags.level, "--level"});
  if (flags.pixels) overrides.push_back({"test.tolerance.pixels", *flags.pixels, "--pixels"});
  if (flags.drift) overrides.push_back({"test.tolerance.drift", *flags.drift, "--drift"});
  return overrides;
}

/// Checks the flags, as the keys that they stand for.
Tolerance flaggedTolerance(const VerdictFlags& flags) {
  return toleranceOf(loadScene(std::nullopt, toleranceOverrides(flags)));
}

void tell(const Result& result, const Console& console, bool alsoPassed) {
  throwIfInterrupted();
  Json fields{{"name", result.name}, {"status", Result::wordFor(result.status)}, {"message", result.message}};
  if (const auto& found = result.difference) {
    fields.update({{"pixels", found->pixels}, {"largest", found->largest}, {"drift", found->drift}});
  }
  if (result.status == Status::Passed ? !alsoPassed : console.quiet && result.status == Status::Updated) {
    return console.event("result", fields);
  }
  std::string words = fmt::format("{:<8}{}: ", Result::wordFor(result.status), result.name);
  for (const char letter : result.message) words += letter == '\n' ? "\n        " : std::string(1, letter);
  console.answer("result", fields, words);
}

int conclude(const std::vector<Result>& results, const VerdictFlags& flags, const std::string& title,
             const std::string& subtitle, Console& console) {
  Json counts;
  std::vector<std::string> summary;
  for (const Status status : {Status::Passed, Status::Failed, Status::Updated, Status::Stale}) {
    const auto count = std::ranges::count(results, status, &Result::status);
    counts[Result::wordFor(status)] = count;
    if (count > 0) summary.push_back(fmt::format("{} {}", count, Result::wordFor(status)));
  }
  const bool failed = counts["failed"] != 0;
  const std::string junit = junitOf(title, results);
  if (flags.junit) writeFile(*flags.junit, junit);
  // A page left by an earlier run must not go on showing its failures.
  const Path page = reportFolder(flags) / "index.html";
  const bool reported = failed || flags.report || exists(page);
  if (reported) {
    writeFile(reportFolder(flags) / "junit.xml", junit);
    writeFile(page, pageOf(title, subtitle, results));
    counts["report"] = page.string();
  }
  console.status(listed(summary) + (reported ? "; see " + page.string() : ""));
  console.event("done", counts);
  return failed ? 1 : 0;
}

}  // namespace

int testCommand(const TestFlags& flags, Console& console) {
  flaggedTolerance(flags);
  if (flags.junit) checkJunitName(*flags.junit);
  Suite suite({flags.folder, flags.filter, flags.update, toleranceOverrides(flags), reportFolder(flags)});
  Renderer renderer(flags.device);
  const gl::Device& device = renderer.device();
  const size_t scenes = suite.sceneCount();
  console.status(fmt::format("Testing {} scene{} on {}", scenes, scenes == 1 ? "" : "s", device.renderer));
  console.event("start", {{"scenes", scenes}, {"renderer", device.renderer}});
  deferInterrupts();
  const auto results = suite.run(
      renderer, [&](const Result& result) { tell(result, console, false); }, console.notifier());
  return conclude(results, flags, flags.folder, fmt::format("{}, OpenGL {}", device.renderer, device.version), console);
}

int compareCommand(const CompareFlags& flags, Console& console) {
  const CompareRequest request{flags.reference, flags.actual, flaggedTolerance(flags), reportFolder(flags), flags.diff};
  if (flags.junit) checkJunitName(*flags.junit, {request.reference, request.actual});
  const bool alsoPassed = !console.quiet && !is_directory(request.reference);
  deferInterrupts();
  const auto results = compareImages(request, [&](const Result& result) { tell(result, console, alsoPassed); });
  return conclude(results, flags, flags.actual, "Compared with " + flags.reference, console);
}

}  // namespace depthline
