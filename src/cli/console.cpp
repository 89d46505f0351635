#include "cli/console.hpp"

#include <unistd.h>

#include <cstring>
#include <iostream>
#include <nlohmann/json.hpp>

namespace depthline {

using namespace std::chrono_literals;

namespace {

void print(const std::string& line) {
  // Only the first failure throws, so that it can be reported.
  if (std::cout && !(std::cout << line << std::endl)) {
    throw MachineError("cannot write to standard output: {}", std::strerror(errno));
  }
}

}  // namespace

void Console::event(const std::string& name, const Json& fields) const {
  if (!json) return;
  Json line{{"event", name}};
  line.update(fields);
  print(line.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void Console::answer(const std::string& name, const Json& fields, const std::string& words) const {
  event(name, fields);
  if (!json) print(words);
}

void Console::say(const std::string& line) {
  std::cerr << (std::exchange(barShown_, false) ? "\r\033[K" : "") << line << '\n';
}

void Console::status(const std::string& words) {
  if (!quiet) say(words);
}

void Console::notice(const std::string& words) {
  say("depthline: note: " + words);
  event("notice", {{"message", words}});
}

void Console::error(const std::string& words, int exitStatus) {
  say("depthline: " + words);
  try {
    event("error", {{"message", words}, {"status", exitStatus}});
  } catch (const MachineError& failure) {
    say(fmt::format("depthline: {}", failure.what()));
  }
}

Notify Console::notifier() {
  return [this](const std::string& words) { notice(words); };
}

void Console::stats(Stages& stages, int64_t frames) {
  stages.enter(stages.totals()[0].name);
  Json seconds;
  say(fmt::format("{:<24}{:>9}{:>12}", "Stage", "Seconds", "ms a frame"));
  for (const Stages::Total& stage : stages.totals()) {
    seconds[stage.name] = stage.seconds;
    say(fmt::format("{:<24}{:9.3f}{:12.2f}", stage.name, stage.seconds,
                    1e3 * stage.seconds / static_cast<double>(frames)));
  }
  event("stats", {{"seconds", seconds}});
}

void Console::done(const std::string& output, Clock::time_point started, const Json& fields) {
  const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
  status(fmt::format("Wrote {} in {:.2f} s", output, seconds));
  Json all{{"output", output}, {"seconds", seconds}};
  all.update(fields);
  event("done", all);
}

void Console::progress(int64_t done, int64_t total, const std::string& unit) {
  const auto now = Clock::now();
  if (done == 0) {
    started_ = shown_ = now;
    quartersLogged_ = 0;
  }
  if (now - shown_ < 100ms) return;
  shown_ = now;
  event("progress", {{unit, done}, {unit + "s", total}});

  const double speed = static_cast<double>(done) / std::chrono::duration<double>(now - started_).count();
  const auto left = static_cast<int64_t>(std::ceil(static_cast<double>(total - done) / speed));
  const std::string figures =
      fmt::format("{}/{} {}s, {:.1f} a second, {}:{:02} left", done, total, unit, speed, left / 60, left % 60);
  if (isatty(STDERR_FILENO) != 0 && !quiet) {
    constexpr int64_t width = 24;
    std::cerr << fmt::format("\r[{:<{}}] {}\033[K", std::string(width * done / total, '#'), width, figures);
    barShown_ = true;
  } else if (4 * done / total > quartersLogged_ && done < total && now - started_ > 1s) {
    quartersLogged_ = 4 * done / total;
    status(figures);
  }
}

}  // namespace depthline
