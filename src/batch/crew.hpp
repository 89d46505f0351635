#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gl/context.hpp"

namespace depthline {

/// The devices that a batch spreads over: for auto and gpu every usable GPU, and otherwise the one chosen. It asks in a
/// child process, since a driver that has started does not survive a fork.
std::vector<gl::Device> devicesFor(const std::string& choice);

/// How a machine is shared out among workers.
struct Crew {
  /// Without `jobs`, there is a worker to a core, but only as many as keep the GPUs busy. Never more than `rows`.
  Crew(std::vector<gl::Device> usable, int coreCount, std::optional<int> jobs, size_t rows);

  const gl::Device& deviceOf(int worker) const { return devices[worker % devices.size()]; }

  /// Together they use every core.
  int threadsOf(int worker) const;

  /// Gives the calling process's renderer and encoders that many threads. It must come before either starts.
  void takeShare(int worker) const;

  std::vector<gl::Device> devices;
  int cores;
  int workers;
};

}  // namespace depthline
