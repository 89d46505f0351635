#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <map>

#include "support/decode.hpp"
#include "support/scratch.hpp"

namespace depthline {

struct Outcome {
  int status;  ///< 128 plus the number of a signal that ended it
  std::string out;
  std::string errors;
};

/// The real program, started in `folder` with no environment but what is given.
class Process {
 public:
  Process(const Path& folder, std::vector<std::string> arguments, std::vector<std::string> environment = {}) {
    arguments.insert(arguments.begin(), DEPTHLINE_PROGRAM);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, logs_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, logs_.write("errors", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    const int error = posix_spawn(&id_, DEPTHLINE_PROGRAM, &actions, nullptr, pointers(arguments).data(),
                                  pointers(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw MachineError("cannot start {}", DEPTHLINE_PROGRAM);
  }

  /// Returns false if stdout has not held `words` within a minute.
  bool awaitOutput(std::string_view words) const {
    for (int tries = 0; tries < 6000; ++tries, usleep(10000)) {
      if (readFile(logs_ / "out").find(words) != std::string::npos) return true;
    }
    return false;
  }

  std::string output() const { return readFile(logs_ / "out"); }

  void signal(int number) const { kill(id_, number); }

  Outcome wait() const {
    int status = 0;
    waitpid(id_, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readFile(logs_ / "out"),
            readFile(logs_ / "errors")};
  }

 private:
  static std::vector<char*> pointers(std::vector<std::string>& words) {
    std::vector<char*> list(words.size() + 1);
    std::ranges::transform(words, list.begin(), [](std::string& word) { return word.data(); });
    return list;
  }

  Scratch logs_;
  pid_t id_ = 0;
};

/// A folder in which the program is run.
struct Desk : Scratch {
  Outcome run(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {}) const {
    return Process(path(), arguments, environment).wait();
  }

  /// Runs `render ARGUMENTS -o output`, which must succeed, and returns the output's path.
  Path render(const std::string& output, std::vector<std::string> arguments,
              const std::vector<std::string>& environment = {}) const {
    arguments.insert(arguments.begin(), {"render", "-o", output});
    const Outcome outcome = run(arguments, environment);
    if (outcome.status != 0) throw MachineError("exit {}: {}", outcome.status, outcome.errors);
    return *this / output;
  }

  size_t fileCount() const { return std::distance(std::filesystem::directory_iterator(path()), {}); }
};

}  // namespace depthline
