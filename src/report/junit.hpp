#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace depthline {

/// One result, in plain text.
struct TestCase {
  enum class Status { Passed, Failed, Skipped };

  std::string name;
  Status status = Status::Passed;
  std::string message;  ///< Why it failed or was skipped. The first line is the summary.
  double seconds = 0;
};

/// A whole JUnit XML document of one suite.
std::string junitXml(std::string_view suite, const std::vector<TestCase>& cases);

}  // namespace depthline
