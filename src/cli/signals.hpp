#pragma once

#include <exception>

namespace depthline {

/// Unwinds the stack after Ctrl-C or the like, so that unfinished files are removed.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

/// Makes the first SIGINT, SIGTERM or SIGHUP wait for `throwIfInterrupted`. A second one ends the program at once.
void deferInterrupts();

bool interrupted();
void throwIfInterrupted();

}  // namespace depthline
