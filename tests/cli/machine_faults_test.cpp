#include <csignal>

#include "program.hpp"
#include "support/catch.hpp"

using namespace depthline;

namespace {

/// Runs the program from a shell, after `setting` and with any redirection in `arguments`.
Outcome inShell(const Desk& desk, const std::string& setting, const std::string& arguments) {
  const Scratch logs;
  const std::string line = fmt::format("cd '{}' && {}; '{}' {} 2>'{}'", desk.path().string(), setting,
                                       DEPTHLINE_PROGRAM, arguments, (logs / "errors").string());
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), "", readFile(logs / "errors")};
}

}  // namespace

TEST_CASE("a write that fails is status 3, and leaves no file") {
  const Desk desk;
  desk.write("a.wav", wavOf(clickAt(0.1, 1)));
  desk.render("part.mp4", {"--size", "160x90", "--set", "duration=0.1", "--shard", "0/1"});
  const std::string render = "render --size 160x90 --set duration=0.1 -o out.";
  for (const std::string& arguments :
       {render + "mp4", render + "png", render + "jpg", render + "svg", render + "y4m",
        std::string("lipsync a.wav -o out.csv"), std::string("join part.mp4 -o out.mp4")}) {
    CAPTURE(arguments);
    const Outcome outcome = inShell(desk, "ulimit -f 1; export MESA_SHADER_CACHE_DISABLE=true", arguments);
    CHECK(outcome.status == 3);
    CHECK_THAT(outcome.errors, mentions("cannot write out.") && mentions("File too large"));
    CHECK(desk.fileCount() == 2);
  }
}

TEST_CASE("standard output that is full or closed is status 3") {
  const Desk desk;
  for (const char* arguments : {"schema >/dev/full", "devices >&-", "render --json --size 8x8 -o a.png >/dev/full"}) {
    const Outcome outcome = inShell(desk, "true", arguments);
    CHECK(outcome.status == 3);
    CHECK_THAT(outcome.errors, mentions("cannot write to standard output"));
  }
  CHECK(desk.fileCount() == 0);
}

TEST_CASE("two signals at once, in a frame of many sub-frames, still leave no file") {
  const Desk desk;
  const std::string blur = R"({"type": "motion_blur", "samples": 64})";
  const Process process(desk.path(), {"render", "--size", "64x36", "-o", "out.mp4", "--json", "--set",
                                      fmt::format("post=[{0}, {0}]", blur)});
  CHECK(process.awaitOutput("start"));
  for (int tries = 0; tries < 6000 && desk.fileCount() == 0; ++tries) usleep(10000);
  process.signal(SIGINT);
  usleep(1000);
  process.signal(SIGINT);
  const Outcome outcome = process.wait();
  CHECK(outcome.status == 128 + SIGINT);
  CHECK_THAT(outcome.errors, mentions("interrupted"));
  CHECK(desk.fileCount() == 0);
}
