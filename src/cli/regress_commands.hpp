#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"

namespace depthline {

/// What `test` and `compare` share.
struct VerdictFlags {
  std::optional<std::string> report;
  std::optional<std::string> junit;
  std::optional<std::string> level;
  std::optional<std::string> pixels;
  std::optional<std::string> drift;
};

struct TestFlags : VerdictFlags {
  std::string folder;
  std::string filter = "*";
  std::string device = "cpu";
  bool update = false;
};

struct CompareFlags : VerdictFlags {
  std::string reference;
  std::string actual;
  std::string diff;
};

/// Both return the exit status.
int testCommand(const TestFlags& flags, Console& console);
int compareCommand(const CompareFlags& flags, Console& console);

}  // namespace depthline
