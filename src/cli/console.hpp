#pragma once

#include <chrono>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "core/error.hpp"
#include "core/stages.hpp"

namespace depthline {

using Json = nlohmann::ordered_json;

/// Exit statuses.
constexpr int badInput = 2;
constexpr int machineFailed = 3;

/// Everything that the program says: words on stderr, and with --json, an event to a line on stdout.
class Console {
 public:
  using Clock = std::chrono::steady_clock;

  bool quiet = false;  ///< Keeps only notices and errors
  bool json = false;

  void event(const std::string& name, const Json& fields) const;

  /// The answer of a command, on stdout: `words`, or with --json the event.
  void answer(const std::string& name, const Json& fields, const std::string& words) const;

  /// A line on stderr, even with --quiet.
  void say(const std::string& line);

  void status(const std::string& words);
  void notice(const std::string& words);
  void error(const std::string& words, int exitStatus);
  Notify notifier();

  /// A bar on a terminal; in a log, a line for each quarter of a job that takes a while.
  void progress(int64_t done, int64_t total, const std::string& unit = "frame");

  /// Ends the last stage, and says what each took.
  void stats(Stages& stages, int64_t frames);

  /// Says that `output` was written and how long that took. `fields` go into the event.
  void done(const std::string& output, Clock::time_point started, const Json& fields);

 private:
  Clock::time_point started_;
  Clock::time_point shown_;
  int64_t quartersLogged_ = 0;
  bool barShown_ = false;
};

}  // namespace depthline
