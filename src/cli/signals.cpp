#include "cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <string_view>

namespace depthline {
namespace {

using Clock = std::chrono::steady_clock;

/// `timeout` and some job schedulers signal both a process and its group, which is one request.
constexpr std::chrono::seconds sameRequest{1};

std::atomic<bool> deferred = false;
std::atomic<int> received = 0;
std::atomic<Clock::time_point> receivedAt;

void onInterrupt(int number) {
  if (deferred && received == 0) {
    receivedAt = Clock::now();
    received = number;
  } else if (!deferred || Clock::now() - receivedAt.load() > sameRequest) {
    constexpr std::string_view words = "depthline: interrupted\n";
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, words.data(), words.size());
    dieOf(number);
  }
}

}  // namespace

void handleSignals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that is ignored, as under nohup, stays so.
    if (std::signal(number, SIG_IGN) != SIG_IGN) std::signal(number, onInterrupt);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void deferInterrupts() { deferred = true; }

bool interrupted() { return received != 0; }

void throwIfInterrupted() {
  if (received != 0) throw Interrupted(received);
}

void dieOf(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace depthline
