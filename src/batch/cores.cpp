#include "batch/cores.hpp"

extern "C" {
#include <libavutil/cpu.h>
}

#include <algorithm>
#include <fstream>

#include "core/text.hpp"

namespace depthline {
namespace {

/// In either version of control groups. No limit is "max" or -1.
int limitedBy(const Path& group, int cores) {
  int64_t quota = 0;
  int64_t period = 0;
  std::ifstream(group / "cpu.max") >> quota >> period;
  std::ifstream(group / "cpu.cfs_quota_us") >> quota;
  std::ifstream(group / "cpu.cfs_period_us") >> period;
  if (quota <= 0 || period <= 0) return cores;
  return static_cast<int>(std::min<int64_t>(cores, (quota + period - 1) / period));
}

}  // namespace

int usableCores(const Path& root) {
  int cores = av_cpu_count();
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const auto fields = split(line, ':');
    if (fields.size() < 3 || (!fields[1].empty() && std::ranges::count(split(fields[1], ','), "cpu") == 0)) continue;
    Path group = root / "sys/fs/cgroup" / (fields[1].empty() ? "" : "cpu");
    cores = limitedBy(group, cores);
    for (const Path& part : Path(fields[2]).relative_path()) cores = limitedBy(group /= part, cores);
  }
  return cores;
}

}  // namespace depthline
