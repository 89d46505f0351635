#include "regress/reports.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/resources.hpp"
#include "report/escape.hpp"
#include "report/junit.hpp"
#include "report/page.hpp"

namespace depthline {
namespace {

using Status = Result::Status;

std::string figureOf(const Path& image, const char* caption) {
  return image.empty() ? "" : filled("comparison_figure.html", {{"url", urlOf(image)}, {"caption", caption}});
}

std::string cardOf(const Result& failure) {
  const auto& [reference, actual, diff] = failure.evidence;
  std::string views = fmt::format(R"(<div class="sides">{}{}{}</div>)", figureOf(reference, "Reference"),
                                  figureOf(actual, "Actual"), figureOf(diff, "Difference"));
  if (!diff.empty()) {
    views =
        filled("comparison_views.html",
               {{"sides", views}, {"reference", urlOf(reference)}, {"actual", urlOf(actual)}, {"diff", urlOf(diff)}});
  }
  return filled("comparison.html",
                {{"name", escaped(failure.name)}, {"message", escaped(failure.message)}, {"views", views}});
}

/// What shows the results of one status. Empty if there are none.
std::string sectionOf(const std::vector<Result>& results, Status status) {
  std::string html;
  for (const Result& result : results) {
    if (result.status != status) continue;
    html += status == Status::Failed
                ? cardOf(result)
                : fmt::format("<tr><th>{}</th><td>{}</td></tr>\n", escaped(result.name), escaped(result.message));
  }
  if (html.empty() || status == Status::Failed) return html;
  return fmt::format("<h2 class=\"status\">{}</h2>\n<table>\n{}</table>\n", Result::wordFor(status), html);
}

}  // namespace

std::string junitOf(std::string_view suite, const std::vector<Result>& results) {
  std::vector<TestCase> cases;
  for (const Result& result : results) {
    TestCase& test =
        cases.emplace_back(TestCase{result.name, TestCase::Status::Passed, result.message, result.seconds});
    if (result.status == Status::Failed) test.status = TestCase::Status::Failed;
    if (result.status == Status::Stale) test.status = TestCase::Status::Skipped;
  }
  return junitXml(suite, cases);
}

std::string pageOf(std::string_view title, std::string_view subtitle, const std::vector<Result>& results) {
  Page page{.title = std::string(title),
            .subtitle = std::string(subtitle),
            .style = resource("assets/report/comparison.css"),
            .script = resource("assets/report/comparison.js")};
  constexpr std::pair<Status, const char*> tones[] = {
      {Status::Failed, "bad"}, {Status::Updated, "warn"}, {Status::Stale, "warn"}, {Status::Passed, "good"}};
  for (const auto& [status, tone] : tones) {
    const auto count = static_cast<size_t>(std::ranges::count(results, status, &Result::status));
    page.tallies.push_back({count, Result::wordFor(status), tone});
    page.body += sectionOf(results, status);
  }
  return htmlOf(page);
}

}  // namespace depthline
