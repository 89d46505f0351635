#pragma once

#include <exception>

namespace depthline {

/// Unwinds the stack after Ctrl-C or the like, so that unfinished files are removed.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

/// From now on SIGINT, SIGTERM and SIGHUP end the program with a message, and a closed pipe or a limit on a file's size
/// is a write that fails.
void handleSignals();

/// Makes the first of those three wait for `throwIfInterrupted`. Another, a second or more later, ends the program.
void deferInterrupts();

bool interrupted();
void throwIfInterrupted();

/// Ends the program as the signal would have, which tells a calling script to stop too.
void dieOf(int signal);

}  // namespace depthline
