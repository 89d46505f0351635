#include "report/junit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "report/escape.hpp"

namespace depthline {
namespace {

std::string verdictOf(const TestCase& test) {
  if (test.status == TestCase::Status::Passed) return "";
  return fmt::format(R"(<{0} message="{1}">{2}</{0}>)", test.status == TestCase::Status::Failed ? "failure" : "skipped",
                     escaped(test.message.substr(0, test.message.find('\n'))), escaped(test.message));
}

}  // namespace

std::string junitXml(std::string_view suite, const std::vector<TestCase>& cases) {
  std::string rows;
  double seconds = 0;
  for (const TestCase& test : cases) {
    rows += fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n", escaped(suite),
                        escaped(test.name), test.seconds, verdictOf(test));
    seconds += test.seconds;
  }
  const auto count = [&](TestCase::Status status) { return std::ranges::count(cases, status, &TestCase::status); };
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="{}" tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}">
{}  </testsuite>
</testsuites>
)",
                     escaped(suite), cases.size(), count(TestCase::Status::Failed), count(TestCase::Status::Skipped),
                     seconds, rows);
}

}  // namespace depthline
