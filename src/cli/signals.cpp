#include "cli/signals.hpp"

#include <atomic>
#include <csignal>

namespace depthline {
namespace {

std::atomic<int> received = 0;

}  // namespace

void deferInterrupts() {
  struct sigaction action {};
  action.sa_handler = [](int number) { received = number; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that is ignored, as under nohup, stays so.
    if (std::signal(number, SIG_IGN) != SIG_IGN) sigaction(number, &action, nullptr);
  }
  // These become failed writes, which are reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return received != 0; }

void throwIfInterrupted() {
  if (received != 0) throw Interrupted(received);
}

}  // namespace depthline
