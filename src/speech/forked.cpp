#include "speech/forked.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>

#include "core/error.hpp"

namespace depthline {
namespace {

enum Outcome { Done, BadInput, Failed, Lost };

[[noreturn]] void runChild(const std::function<std::string()>& work, std::FILE* reply) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  Outcome outcome = Done;
  std::string bytes;
  try {
    bytes = work();
  } catch (const std::exception& error) {
    outcome = dynamic_cast<const InputError*>(&error) != nullptr ? BadInput : Failed;
    bytes = error.what();
  }
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), reply) == bytes.size() && std::fflush(reply) == 0;
  _exit(written ? outcome : Lost);  // The parent's destructors and buffers are not ours
}

}  // namespace

std::string runForked(std::string_view what, const std::function<std::string()>& work) {
  const auto require = [&](bool holds) {
    if (!holds) throw MachineError("cannot run {}: {}", what, std::strerror(errno));
  };
  // A file in memory, because the end of a pipe would be held open by children of other threads.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> reply(fdopen(memfd_create("reply", MFD_CLOEXEC), "w+"),
                                                              std::fclose);
  require(reply != nullptr);
  std::signal(SIGCHLD, SIG_DFL);  // If whoever started us ignores it, there would be no status to wait for
  const pid_t child = fork();
  require(child >= 0);
  if (child == 0) runChild(work, reply.get());

  int status = 0;
  while (waitpid(child, &status, 0) < 0) require(errno == EINTR);
  if (WIFSIGNALED(status)) throw MachineError("{} stopped: {}", what, strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) >= Lost) throw MachineError("{} could not hand back its result", what);

  require(std::fseek(reply.get(), 0, SEEK_END) == 0);
  std::string bytes(std::ftell(reply.get()), '\0');
  std::rewind(reply.get());
  require(std::fread(bytes.data(), 1, bytes.size(), reply.get()) == bytes.size());
  if (WEXITSTATUS(status) == BadInput) throw InputError("{}", bytes);
  if (WEXITSTATUS(status) == Failed) throw MachineError("{}: {}", what, bytes);
  return bytes;
}

}  // namespace depthline
