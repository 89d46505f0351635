#include "batch/crew.hpp"

extern "C" {
#include <libavutil/cpu.h>
}

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"
#include "speech/forked.hpp"

namespace depthline {
namespace {

/// While one worker draws, the others recognise speech or encode.
constexpr int workersToGpu = 4;

std::vector<gl::Device> findDevices(const std::string& choice) {
  const gl::Device chosen = gl::Context(choice).device();
  if (chosen.software || parseNumber<int>(choice)) return {chosen};
  std::vector<gl::Device> all = gl::Context::devices();
  std::erase_if(all, [](const gl::Device& device) { return device.software || !device.fault.empty(); });
  return all;
}

}  // namespace

std::vector<gl::Device> devicesFor(const std::string& choice) {
  const std::string reply = runForked("EGL", [&] {
    std::string lines;
    for (const gl::Device& device : findDevices(choice)) {
      lines += fmt::format("{}\t{}\t{}\t{}\n", device.index, device.software, device.renderer, device.version);
    }
    return lines;
  });
  std::vector<gl::Device> devices;
  for (const std::string_view line : split(trimmed(reply), '\n')) {
    const auto fields = split(line, '\t');
    devices.push_back({parseNumber<int>(fields.at(0)).value_or(0), fields.at(1) == "true", std::string(fields.at(2)),
                       std::string(fields.at(3))});
  }
  return devices;
}

Crew::Crew(std::vector<gl::Device> usable, int coreCount, std::optional<int> jobs, size_t rows)
    : devices(std::move(usable)), cores(coreCount) {
  const int most = devices[0].software ? cores : std::min(cores, workersToGpu * static_cast<int>(devices.size()));
  workers = static_cast<int>(std::min<size_t>(jobs.value_or(most), rows));
}

int Crew::threadsOf(int worker) const { return std::max(1, cores / workers + (worker < cores % workers ? 1 : 0)); }

void Crew::takeShare(int worker) const {
  const int threads = threadsOf(worker);
  // With 0, llvmpipe works on the calling thread, which costs less than handing over to one other.
  setenv("LP_NUM_THREADS", std::to_string(threads == 1 ? 0 : threads).c_str(), 0);
  av_cpu_force_count(threads);
}

}  // namespace depthline
